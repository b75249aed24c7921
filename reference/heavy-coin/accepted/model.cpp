extern int weigh(int left, int right, int count);

int solution(int n, int /*limit*/) {
  int first = 1;
  while (n > 1) {
    const int count = (n + 1) / 3;
    const int tilt = weigh(first, first + count, count);
    first += tilt < 0 ? 0 : tilt > 0 ? count : 2 * count;
    n = tilt == 0 ? n - 2 * count : count;
  }
  return first;
}
