# Refuses what gives other results under another compiler or C library.
# usage: awk -f same_bits.awk SOURCE...

function refuse(cause) {
    print FILENAME ":" FNR ": " cause
    failed = 1
}

FNR == 1 { draws = 0 }

{
    line = $0
    sub(/\/\/.*/, "", line)
    if (line ~ /(std|glm)::(a?(sin|cos|tan)h?|atan2|exp2?|log(2|10)?|pow|hypot|cbrt|rotate[XYZ]?|angleAxis|slerp)\(/ && line !~ /std::rotate/)
        refuse("use platform/portable_math.hpp or game/geometry/angles.hpp in place of the library's function")
    if (line ~ /std::(hash<|[a-z_]*distribution|shuffle)/) refuse("its values differ between C++ libraries")
    if (line ~ /std::unordered_/ && $0 !~ /never walked/)
        refuse("its order differs between C++ libraries; if it is only looked up, add a comment that it is never walked")

    # An expression ends with its statement, or with the head of a block.
    count = split(line, parts, /;|\) \{$/)
    for (i = 1; i <= count; i++) {
        if (i > 1) draws = 0
        draws += gsub(/random_?(\.|->)(next|unit|between|point|below|chance)\(/, "", parts[i])
        if (draws > 1) {
            refuse("two random numbers are drawn in one expression")
            draws = 0
        }
    }
}

END { exit failed }
