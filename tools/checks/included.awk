# For each job of tools/checks/tidy, prints JOB|HEADER|FILES: the first of the common headers that it includes, and the
# hash of every file of ours that it reads.
# usage: awk -v common="HEADER..." -f included.awk HASHES JOBS, where HASHES is sha1sum's output and a job is KIND NAME SOURCE...

function visit(file,    count, names, i, line, quoted) {
    if (file in seen) return
    seen[file] = 1
    read_files = read_files " " file " " hashes[file]
    if (!(file in includes)) {
        includes[file] = ""
        while ((getline line <file) > 0) {
            if (line ~ /^ *# *include "/ && split(line, quoted, "\"")) includes[file] = includes[file] " " quoted[2]
            if (line == "#include <gtest/gtest.h>") includes[file] = includes[file] " gtest/gtest.h"
        }
        close(file)
    }
    count = split(includes[file], names, " ")
    for (i = 1; i <= count; i++) visit(names[i])
}

NR == FNR {
    hashes[$2] = $1
    next
}

function common_header(    count, names, i) {
    count = split(common, names, " ")
    for (i = 1; i <= count; i++) if (names[i] in seen) return names[i]
    return "none"
}

{
    split("", seen)
    read_files = ""
    # A file's own header comes first in it, and must not be helped by what only the file includes.
    own = $3
    sub(/cpp$/, "hpp", own)
    if (own in hashes) visit(own)
    header = common_header()
    for (field = 3; field <= NF; field++) visit($field)
    print $0 "|" (own in hashes ? header : common_header()) "|" read_files
}
