# Past the owl and the jackrabbit.
0 stick -0.1 0
0.02 stick 0 0
2.2 stick -0.3 0
2.95 stick 0 0
# Up to the stone's place, and down into the bed as it fills.
5.3 +left
5.42 +jump
5.54 -jump
5.8 -left
6.3 stick -0.25 0
7 stick -0.06 0
# Out, to the miner and the tortoise.
9.6 stick -0.6 0
9.6 +jump
9.9 -jump
10.05 stick 0 0
12.9 stick -0.3 0
13.85 stick 0 0
15.6 +jump
15.7 -jump
end 16.8
