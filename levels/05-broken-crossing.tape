# Broken Crossing: a route to the goal with no death.
# A spring, a bridge and a crate
0.30   +right
6.30   -right
6.30   +jump
6.30   +right
6.46   -right
6.55   -jump
6.80   +jump
6.80   +right
7.23   -right
7.30   -jump
# Crumbling ledges
7.42   +right
10.10  +jump
10.60  -jump
10.74  -right
10.86  +right
11.05  +jump
11.55  -jump
12.02  +jump
12.52  -jump
# Springs on the hoodoos
13.25  +jump
13.55  -jump
13.91  -right
13.96  +right
14.77  -right
14.94  +right
15.79  -right
15.91  +right
16.65  -right
# The trapdoor and the grotto
16.65  +right
18.06  -right
# The crossing
19.03  +right
23.34  +jump
23.84  -jump
23.98  -right
24.12  +right
24.30  +jump
24.70  -jump
24.97  -right
25.05  +right
25.74  -right
25.95  +right
26.25  +jump
26.62  -jump
26.62  +dash
26.72  -dash
28.86  +jump
29.36  -jump
29.47  -right
29.65  +right
29.81  +jump
30.11  -jump
30.42  -right
30.47  +right
31.11  -right
31.11  +right
32.94  -right
