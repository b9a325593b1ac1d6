import heapq
import sys

input()
meetings = sorted(tuple(map(int, line.split())) for line in sys.stdin)
ends: list[int] = []
for start, end in meetings:
    if ends and ends[0] < start:
        heapq.heappop(ends)
    heapq.heappush(ends, end)
print(len(ends))
