import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Asks the possible secret that leaves the smallest sum of squared set sizes. */
class Solution {
    private static int digitsOf(int number) {
        return 1 << number / 1000 | 1 << number / 100 % 10 | 1 << number / 10 % 10 | 1 << number % 10;
    }

    private static int replyTo(int question, int secret) {
        int strikes = 0;
        for (int unit = 1; unit <= 1000; unit *= 10) strikes += question / unit % 10 == secret / unit % 10 ? 1 : 0;
        return 4 * strikes + Integer.bitCount(digitsOf(question) & digitsOf(secret));
    }

    private static int bestOf(int[] choices, int[] secrets) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int question : choices) {
            int[] sizes = new int[21];
            int squares = 0;
            for (int secret : secrets) squares += 2 * sizes[replyTo(question, secret)]++ + 1;
            if (squares < least) {
                least = squares;
                best = question;
            }
        }
        return best;
    }

    public int solution(int n, Function<Integer, String> submit) {
        int[] all = IntStream.range(1000, 10000).filter(x -> digitsOf(x) % 2 == 0 && Integer.bitCount(digitsOf(x)) == 4).toArray();
        int[] secrets = all;
        while (secrets.length > 1) {
            int question = secrets == all ? 1234 : bestOf(secrets.length > 20 ? secrets : all, secrets);
            String heard = submit.apply(question);
            int reply = 5 * (heard.charAt(0) - '0') + (heard.charAt(3) - '0');
            secrets = Arrays.stream(secrets).filter(secret -> replyTo(question, secret) == reply).toArray();
        }
        return secrets[0];
    }
}
