# Playground: a route to the goal with no death.
# Slopes, steps and shapes
0.30   +right
4.49   +jump
4.98   -right
4.99   -jump
5.15   +right
5.65   +jump
6.15   -jump
7.94   +jump
8.09   -jump
10.38  +jump
10.58  -jump
# Under the platforms to the crusher
24.43  -right
25.31  +right
26.10  +jump
26.60  -jump
# Hazards, gaps and heights
27.52  +jump
28.02  -jump
28.19  -right
28.30  +right
31.42  +jump
31.92  -jump
33.55  +jump
33.75  -jump
34.43  +jump
34.93  -jump
35.65  +jump
36.15  -jump
37.21  +jump
37.41  -jump
37.60  -right
37.70  +jump
37.70  +right
38.20  -jump
38.37  -right
38.43  +jump
38.43  +right
38.93  -jump
39.08  -right
39.15  +right
41.15  -right
