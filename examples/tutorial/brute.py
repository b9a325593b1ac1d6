n = int(input())
meetings = [tuple(map(int, input().split())) for _ in range(n)]
# The busiest minute is one at which some meeting starts.
print(max(sum(a <= minute < b for a, b in meetings) for minute, _ in meetings))
