#include "../check.h"

enum { WIDTH = 1024, HEIGHT = 512, RADIUS = 3, SPAN = 2 * RADIUS + 1 };
extern unsigned char picture[HEIGHT][WIDTH] ANSWERS(picture);

static int blurred(int x, int y)
{
    int sum = 0;
    for (int i = 0; i < SPAN * SPAN; i++) {
        int across = (x + i % SPAN - RADIUS + WIDTH) % WIDTH - WIDTH / 2,
            down = (y + i / SPAN - RADIUS + HEIGHT) % HEIGHT - HEIGHT / 2;
        sum += (across * across + down * down) / 3000 % 2 * 255;
    }
    return sum / (SPAN * SPAN);
}

static void check(int me, int npes)
{
    (void)npes;
    for (int y = 0; y < HEIGHT && me == 0; y++)
        for (int x = y % 31; x < WIDTH; x += 31)
            require(picture[y][x] == blurred(x, y), "the picture has changed");
}
