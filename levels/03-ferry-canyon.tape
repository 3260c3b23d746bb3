# Ferry Canyon: a route to the goal with no death.
# The first ferry and the lift
0.30   +right
1.40   -right
3.07   +right
4.00   -right
4.29   +jump
4.29   +right
4.49   -jump
4.68   -right
6.54   +jump
6.54   +right
7.00   -right
7.04   -jump
# From ferry to ferry
7.42   +right
8.04   -right
8.89   +jump
8.89   +right
9.32   -right
9.39   -jump
11.26  +right
11.43  +jump
11.91  -right
11.93  -jump
13.40  +jump
13.40  +right
13.76  -right
13.90  -jump
# The wheel
14.19  +right
14.50  -right
16.09  +jump
16.09  +right
16.54  -right
16.59  -jump
19.80  +jump
19.80  +right
20.30  -jump
20.37  -right
# The stamp mill
20.60  +right
22.78  -right
24.92  +right
25.82  -right
26.32  +right
27.11  -right
# The cable cars
27.72  +right
29.67  -right
31.80  +jump
31.80  +right
32.24  -right
32.30  -jump
33.99  +jump
34.49  -jump
37.93  +jump
37.93  +right
38.40  -right
38.43  -jump
38.71  +right
40.25  -right
