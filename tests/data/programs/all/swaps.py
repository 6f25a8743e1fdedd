def arrange(order, k):
    if k == len(order):
        print(order)
    for i in range(k, len(order)):
        order[k], order[i] = order[i], order[k]
        if all(abs(order[k] - order[j]) != k - j for j in range(k)):
            arrange(order, k + 1)
        order[k], order[i] = order[i], order[k]


arrange(list(range(8)), 0)
