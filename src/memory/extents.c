/* A first-fit allocator of offsets, on a treap. */
#include "memory/extents.h"

#include <stdlib.h>

/* NOLINTBEGIN(clang-analyzer-unix.Malloc,clang-analyzer-core.NullDereference): the analyser
 * cannot tell that a node is in the tree until `without` takes it out. */
typedef struct solo_extent node;

static size_t largest_in(const node *tree) { return tree ? tree->largest_free : 0; }

static node *refreshed(node *tree)
{
    tree->largest_free = solo_max(tree->is_free ? tree->bytes : 0,
                                  solo_max(largest_in(tree->left), largest_in(tree->right)));
    return tree;
}

static void refresh_path(node *tree, const node *changed)
{
    if (tree != changed)
        refresh_path(changed->offset < tree->offset ? tree->left : tree->right, changed);
    refreshed(tree);
}

static node *inserted(node *tree, node *fresh)
{
    if (!tree) return refreshed(fresh);
    bool goes_left = fresh->offset < tree->offset;
    node **side = goes_left ? &tree->left : &tree->right, *child = *side = inserted(*side, fresh);
    if (child->priority <= tree->priority) return refreshed(tree);
    node **inner = goes_left ? &child->right : &child->left;
    *side = *inner;
    *inner = refreshed(tree);
    return refreshed(child);
}

static node *joined(node *left, node *right)
{
    if (!left || !right) return left ? left : right;
    if (left->priority > right->priority) {
        left->right = joined(left->right, right);
        return refreshed(left);
    }
    right->left = joined(left, right->left);
    return refreshed(right);
}

static node *without(node *tree, const node *unwanted)
{
    if (tree == unwanted) return joined(tree->left, tree->right);
    node **side = unwanted->offset < tree->offset ? &tree->left : &tree->right;
    *side = without(*side, unwanted);
    return refreshed(tree);
}

static node *add(struct solo_extents *extents, size_t offset, size_t bytes, bool is_free)
{
    node *fresh = extents->allocate_node(NULL, sizeof *fresh);
    *fresh = (node){.offset = offset,
                    .bytes = bytes,
                    .priority = (uint32_t)solo_mix(offset),
                    .is_free = is_free};
    extents->root = inserted(extents->root, fresh);
    return fresh;
}

/* Removes a free extent, and returns its length. */
static size_t absorb(struct solo_extents *extents, node *neighbour)
{
    if (!neighbour || !neighbour->is_free) return 0;
    size_t bytes = neighbour->bytes;
    extents->root = without(extents->root, neighbour);
    free(neighbour);
    return bytes;
}

void solo_extents_init(struct solo_extents *extents, size_t start, size_t end,
                       void *(*allocate_node)(void *, size_t))
{
    *extents = (struct solo_extents){.allocate_node = allocate_node};
    add(extents, start, end - start, true);
}

static void free_tree(node *tree)
{
    if (!tree) return;
    free_tree(tree->left);
    free_tree(tree->right);
    free(tree);
}

void solo_extents_clear(struct solo_extents *extents)
{
    free_tree(extents->root);
    extents->root = NULL;
}

node *solo_extents_find(const struct solo_extents *extents, size_t offset)
{
    node *tree = extents->root;
    while (tree && offset - tree->offset >= tree->bytes)
        tree = offset < tree->offset ? tree->left : tree->right;
    return tree;
}

static node *first_fit(node *tree, size_t bytes, size_t alignment)
{
    if (!tree || tree->largest_free < bytes) return NULL;
    node *found = first_fit(tree->left, bytes, alignment);
    if (found) return found;
    if (tree->is_free &&
        solo_round_up(tree->offset, alignment) + bytes <= tree->offset + tree->bytes)
        return tree;
    return first_fit(tree->right, bytes, alignment);
}

node *solo_extents_take(struct solo_extents *extents, size_t bytes, size_t alignment)
{
    /* An extent with room for any padding is found without visiting the many that just miss. */
    node *hole = alignment > 1 ? first_fit(extents->root, bytes + alignment - 1, 1) : NULL;
    if (!hole) hole = first_fit(extents->root, bytes, alignment);
    if (!hole) return NULL;
    size_t start = solo_round_up(hole->offset, alignment), end = hole->offset + hole->bytes;
    hole->is_free = start > hole->offset;
    hole->bytes = hole->is_free ? start - hole->offset : bytes;
    refresh_path(extents->root, hole);
    node *taken = hole->is_free ? add(extents, start, bytes, false) : hole;
    if (start + bytes < end) add(extents, start + bytes, end - start - bytes, true);
    return taken;
}

bool solo_extents_resize(struct solo_extents *extents, node *extent, size_t bytes)
{
    node *next = solo_extents_find(extents, extent->offset + extent->bytes);
    if (bytes > extent->bytes + (next && next->is_free ? next->bytes : 0)) return false;
    size_t spare = extent->bytes + absorb(extents, next) - bytes;
    extent->bytes = bytes;
    if (spare) add(extents, extent->offset + bytes, spare, true);
    return true;
}

void solo_extents_release(struct solo_extents *extents, node *extent)
{
    size_t before = absorb(extents, solo_extents_find(extents, extent->offset - 1));
    size_t after = absorb(extents, solo_extents_find(extents, extent->offset + extent->bytes));
    extent->offset -= before;
    extent->bytes += before + after;
    extent->is_free = true;
    refresh_path(extents->root, extent);
}
/* NOLINTEND(clang-analyzer-unix.Malloc,clang-analyzer-core.NullDereference) */
