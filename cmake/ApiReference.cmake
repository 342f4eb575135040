# Writes the API reference to build/reference/html, and fails if a public name is undocumented:
#     cmake [-DOUTPUT=FOLDER] -P cmake/ApiReference.cmake
cmake_minimum_required(VERSION 4.4)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
if(NOT OUTPUT)
  set(OUTPUT ${root}/build/reference)
endif()
cmake_path(ABSOLUTE_PATH OUTPUT)
find_program(DOXYGEN doxygen REQUIRED)

file(MAKE_DIRECTORY ${OUTPUT})
set(ENV{ADJ_REFERENCE_DIR} ${OUTPUT})
execute_process(COMMAND ${DOXYGEN} docs/Doxyfile WORKING_DIRECTORY ${root} RESULT_VARIABLE failed)
if(failed)
  message(SEND_ERROR "Doxygen failed")
endif()

# Doxygen 1.9.4 has no warning for an enumerator without a comment, but its XML shows one.
set(blank "[ \n]*")
set(undocumented "<name>([A-Za-z0-9_]*[^_])</name>${blank}(<initializer>[^\n]*)?${blank}"
                 "<briefdescription>${blank}</briefdescription>${blank}"
                 "<detaileddescription>${blank}</detaileddescription>${blank}</enumvalue>")
string(JOIN "" undocumented ${undocumented})
file(GLOB headers ${OUTPUT}/xml/*_8*.xml)
foreach(header ${headers})
  file(READ ${header} xml)
  while(xml MATCHES "${undocumented}(.*)")
    message(SEND_ERROR "The enumerator ${CMAKE_MATCH_1} is not documented")
    set(xml "${CMAKE_MATCH_3}")
  endwhile()
  file(REMOVE ${header})
endforeach()

message(STATUS "The API reference is ${OUTPUT}/html/index.html")
