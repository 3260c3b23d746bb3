# Towards the spring, until the puma comes down.
1.3 stick 0.12 0
2.2 stick 0 0
# After he has gone, a few steps more. The spring sinks.
5 stick 0.09 0
6.7 stick 0 0
# After him.
8.7 +right
8.75 +jump
8.95 -jump
9.35 +jump
9.6 -jump
end 10
