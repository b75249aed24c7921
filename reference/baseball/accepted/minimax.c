// Asks whatever makes the largest remaining set smallest.

extern char* submit(int question);

static int secrets[3024];
static int digit_sets[10000];

static int reply_to(int question, int secret) {
  int reply = 0;
  for (int hidden = secret; question > 0; question /= 10, hidden /= 10) {
    reply += question % 10 == hidden % 10 ? 5 : digit_sets[secret] >> question % 10 & 1;
  }
  return reply;
}

static int best_question(int count) {
  int best = 0;
  int smallest = count;
  for (int question = 1000; question <= 9999; ++question) {
    int sizes[21] = {0};
    int largest = 0;
    for (int i = 0; i < count && largest < smallest; ++i) {
      const int size = ++sizes[reply_to(question, secrets[i])];
      if (size > largest) largest = size;
    }
    if (largest < smallest) {
      smallest = largest;
      best = question;
    }
  }
  return best;
}

int solution(int n) {
  int count = 0;
  for (int number = 1000; number <= 9999; ++number) {
    digit_sets[number] = 1 << number / 1000 | 1 << number / 100 % 10 | 1 << number / 10 % 10 | 1 << number % 10;
    if (digit_sets[number] % 2 == 0 && __builtin_popcount(digit_sets[number]) == 4) secrets[count++] = number;
  }
  for (int asked = 0; asked < n && count > 1; ++asked) {
    const int question = asked == 0 ? 1234 : best_question(count);
    const char* heard = submit(question);
    int kept = 0;
    for (int i = 0; i < count; ++i) {
      if (reply_to(question, secrets[i]) == 5 * (heard[0] - '0') + (heard[3] - '0')) secrets[kept++] = secrets[i];
    }
    count = kept;
  }
  return secrets[0];
}
