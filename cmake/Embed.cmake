# Writes FILES, named relative to ROOT, into the C file OUTPUT. Run by pawl_embed.
set(arrays "")
set(rows "")
set(count 0)
list(SORT FILES)
foreach(path IN LISTS FILES)
  file(READ ${path} bytes HEX)
  file(SIZE ${path} size)
  file(RELATIVE_PATH name ${ROOT} ${path})
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND arrays "static const char file_${count}[] = \"${bytes}\";\n")
  string(APPEND rows "    {\"${name}\", {file_${count}, ${size}}},\n")
  math(EXPR count "${count} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"base/file_system.h\"\n${arrays}"
  "static const EmbeddedFile files[] = {\n${rows}    {0}};\n"
  "const EmbeddedFolder ${SYMBOL} = {files, ${count}};\n")
