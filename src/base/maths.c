#include "base/maths.h"

// Bhaskara's approximation: within 0.2% of the true sine.
int sine(int angle)
{
    const int half = FULL_TURN / 2;
    int turn = wrap(angle, FULL_TURN);
    int arch = turn % half * (half - turn % half);
    int divisor = 5 * half * half - 4 * arch;
    int size = (16 * SINE_ONE * arch + divisor / 2) / divisor;
    return turn < half ? size : -size;
}

int square_root(int64_t value)
{
    int64_t root = 0;
    for (int64_t bit = 1 << 30; bit > 0; bit >>= 1)
        if ((root + bit) * (root + bit) <= value)
            root += bit;
    return (int)root;
}
