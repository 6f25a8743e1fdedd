import sys

size = int(sys.argv[1])
x = [0] * size
count = 0


def fits(k):
    for i in range(k):
        if x[i] == x[k] or abs(x[i] - x[k]) == k - i:
            return False
    return True


def search(k):
    global count
    if k >= size:
        count += 1
    else:
        for i in range(size):
            x[k] = i
            if fits(k):
                search(k + 1)


search(0)
print("Total:", count)
