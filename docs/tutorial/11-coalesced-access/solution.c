/* Blurs an image whose rows are dealt round the PEs, and writes it to blurred.pgm. */
#include <shmem_expect.h>

#include <time.h>

enum { WIDTH = 1024, HEIGHT = 512, RADIUS = 3, SPAN = 2 * RADIUS + 1 };

static int at(int x, int y) { return y * WIDTH + x; }

/* A PE fills only its own rows of the image, and PE 0 collects the picture. */
static float image[WIDTH * HEIGHT];
static unsigned char picture[HEIGHT][WIDTH];

/* Rings that narrow away from the centre, which a blur turns grey. */
static float paint(int x, int y)
{
    int across = x - WIDTH / 2, down = y - HEIGHT / 2;
    return (across * across + down * down) / 3000 % 2 ? 255 : 0;
}

static void blur_row(int y, int npes)
{
    float row[WIDTH], columns[WIDTH] = {0};
    unsigned char blurred[WIDTH];
    for (int near = y - RADIUS; near <= y + RADIUS; near++) {
        int wrapped = (near + HEIGHT) % HEIGHT;
        shmem_float_iget(row, &image[at(0, wrapped)], 1, at(1, 0), WIDTH, wrapped % npes);
        for (int x = 0; x < WIDTH; x++) columns[x] += row[x];
    }
    for (int x = 0; x < WIDTH; x++) {
        float sum = 0;
        for (int near = x - RADIUS; near <= x + RADIUS; near++)
            sum += columns[(unsigned)(near + WIDTH) % WIDTH];
        blurred[x] = (unsigned char)(sum / (SPAN * SPAN));
    }
    shmem_putmem(picture[y], blurred, WIDTH, 0);
}

static void save_picture(void)
{
    FILE *file = fopen("blurred.pgm", "wb");
    expect(file != NULL, "cannot write blurred.pgm in this directory");
    fprintf(file, "P5 %d %d 255\n", WIDTH, HEIGHT);
    fwrite(picture, sizeof picture, 1, file);
    expect(fclose(file) == 0, "cannot finish writing blurred.pgm");
}

static double milliseconds(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(void)
{
    shmem_init();
    int me = shmem_my_pe(), npes = shmem_n_pes();
    for (int y = me; y < HEIGHT; y += npes)
        for (int x = 0; x < WIDTH; x++) image[at(x, y)] = paint(x, y);
    shmem_barrier_all();

    double start = milliseconds();
    for (int y = me; y < HEIGHT; y += npes) blur_row(y, npes);
    shmem_barrier_all();

    if (me == 0) {
        printf("the blur took %.1f ms, and is in blurred.pgm\n", milliseconds() - start);
        save_picture();
        expect(picture[HEIGHT / 2][WIDTH / 2] == 0 && picture[HEIGHT / 2][WIDTH / 2 + 66] == 255,
               "the picture has changed");
    }
    shmem_finalize();
    return 0;
}
