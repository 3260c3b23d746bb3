# Dusk Trail: a route to the goal with no death.
# Dunes, stairs and the first jumps
0.30   +right
5.05   +jump
5.20   -jump
6.05   +jump
6.55   -jump
7.27   +jump
7.77   -jump
# Thorns and canyons
10.75  +jump
11.25  -jump
11.80  +jump
12.30  -jump
13.22  +jump
13.72  -jump
14.50  +jump
15.00  -jump
# Low hops through the cave
18.50  +jump
18.62  -jump
19.50  +jump
19.62  -jump
20.38  +jump
20.50  -jump
# The hoodoos
23.18  +jump
23.68  -jump
24.25  +jump
24.75  -jump
25.23  +jump
25.35  -jump
25.99  +jump
26.49  -jump
29.77  -right
