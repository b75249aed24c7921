import java.util.regex.Matcher;
import java.util.regex.Pattern;

class Solution {
    private static final Pattern THROW = Pattern.compile("(\\d+)([SDT])([*#]?)");

    public int solution(String dartResult) {
        int total = 0;
        int previous = 0;
        for (Matcher found = THROW.matcher(dartResult); found.find();) {
            int score = (int) Math.pow(Integer.parseInt(found.group(1)), "SDT".indexOf(found.group(2)) + 1);
            if (found.group(3).equals("#")) score = -score;
            if (found.group(3).equals("*")) {
                score *= 2;
                total += previous;
            }
            total += score;
            previous = score;
        }
        return total;
    }
}
