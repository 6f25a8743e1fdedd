def total(n, cols=0, left=0, right=0):
    full = (1 << n) - 1
    if cols == full:
        return 1
    ways = 0
    free = full & ~(cols | left | right)
    while free:
        bit = free & -free
        free ^= bit
        ways += total(n, cols | bit, (left | bit) << 1, (right | bit) >> 1)
    return ways


print(total(8))
