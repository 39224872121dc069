# Writes a program's manual page from its own --help and that of each subcommand, so that the two cannot disagree.
# usage: cmake -DPROGRAM=FILE -DSECTION=N -DSUMMARY=TEXT -DVERSION=V -DOUTPUT=NAME.N -P man_page.cmake
cmake_path(GET PROGRAM STEM name)

function(help_of out)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "${PROGRAM}" "${name}" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# A line that names an option becomes a tagged paragraph, which the reader's terminal can wrap.
function(append_section title text)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REGEX REPLACE "\n      +" "  " text "${text}")
  string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)  +([^\n]+)" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&\\3" text "${text}")
  string(REGEX REPLACE "\n  ([^\n]+)" "\n.TP\n\\\\fB\\1\\\\fR" text "${text}")
  string(REPLACE "\nUsage:" "\n\nUsage:" text "${text}")
  string(STRIP "${text}" text)
  string(REGEX REPLACE "\n\n+" "\n.PP\n" text "${text}")
  set(page "${page}.SH ${title}\n${text}\n" PARENT_SCOPE)
endfunction()

string(TOUPPER ${name} upper)
set(page ".TH ${upper} ${SECTION} \"\" \"Scorchcore ${VERSION}\"\n.ad l\n.SH NAME\n${name} \\- ${SUMMARY}\n")
help_of(help)
append_section(DESCRIPTION "${help}")

string(REGEX MATCH "(Subcommands|SUBCOMMANDS):(\n[^\n]+)+" listed "${help}")
string(REGEX MATCHALL "\n  [a-z]+" subcommands "${listed}")
foreach(subcommand IN LISTS subcommands)
  string(STRIP ${subcommand} subcommand)
  help_of(help ${subcommand})
  # Each repeats the program's examples.
  string(REGEX REPLACE "\nExamples:.*" "" help "${help}")
  string(TOUPPER ${subcommand} title)
  append_section(${title} "${help}")
endforeach()

string(APPEND page ".SH SEE ALSO\n.BR scorchcore (6),\n.BR scorchcore\\-editor (1),\n.BR modelconv (1).\n"
  "The whole manual is installed in share/doc/scorchcore.\n")
file(WRITE ${OUTPUT} "${page}")
file(ARCHIVE_CREATE OUTPUT ${OUTPUT}.gz PATHS ${OUTPUT} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
