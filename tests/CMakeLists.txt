# One Criterion program holds every test.

if(NOT ADJ_TESTS)
  return()
endif()

find_path(CRITERION_INCLUDE_DIR criterion/criterion.h)
find_library(CRITERION_LIBRARY criterion)
if(NOT CRITERION_INCLUDE_DIR OR NOT CRITERION_LIBRARY)
  if(NOT ADJ_TESTS STREQUAL "AUTO")
    message(FATAL_ERROR "ADJ_TESTS is ON, but Criterion (libcriterion-dev) was not found")
  endif()
  message(STATUS "Adjacent: no tests (they need Criterion, libcriterion-dev)")
  return()
endif()
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(adjacent_tests ${sources})
target_include_directories(adjacent_tests PRIVATE ${PROJECT_SOURCE_DIR}/src
                                                  ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(adjacent_tests SYSTEM PRIVATE ${CRITERION_INCLUDE_DIR})
target_link_libraries(adjacent_tests PRIVATE adjacent_objects ${CRITERION_LIBRARY}
                                             Threads::Threads m)

if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  set_source_files_properties(kernel/test_bands.c PROPERTIES
                              COMPILE_OPTIONS "-mfma;-ffp-contract=fast")
endif()

# core/io_faults.c can make these fail.
foreach(call read pread write pwrite fsync rename renameat2)
  target_link_options(adjacent_tests PRIVATE LINKER:--wrap=${call})
endforeach()

if(TARGET graphbench_parts)
  target_link_libraries(adjacent_tests PRIVATE graphbench_parts)
endif()

if(ADJ_WITH_CUDA)
  file(GLOB_RECURSE cuda_sources CONFIGURE_DEPENDS *.cu)
  target_sources(adjacent_tests PRIVATE ${cuda_sources})
  target_compile_definitions(adjacent_tests PRIVATE ADJ_WITH_CUDA=1)
  target_link_options(adjacent_tests PRIVATE LINKER:--wrap=cudaGetDevice,--wrap=cudaSetDevice)
endif()

# A kernel's text depends on the compiler's headers, so one file is built by both compilers.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  find_program(ADJ_OTHER_C_COMPILER clang-22)
else()
  find_program(ADJ_OTHER_C_COMPILER gcc)
endif()
if(ADJ_OTHER_C_COMPILER)
  set(dialect ${CMAKE_CURRENT_SOURCE_DIR}/kernel/dialect.c)
  add_custom_command(OUTPUT other_dialect.o DEPENDS ${dialect} DEPFILE other_dialect.d VERBATIM
    COMMAND ${ADJ_OTHER_C_COMPILER} -std=gnu23 -O2 -fPIC -DDIALECT=other_dialect
            -I${PROJECT_SOURCE_DIR}/include -I${CMAKE_CURRENT_SOURCE_DIR}
            -MD -MF other_dialect.d -c ${dialect} -o other_dialect.o)
  target_sources(adjacent_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/other_dialect.o)
  target_compile_definitions(adjacent_tests PRIVATE HAVE_OTHER_DIALECT)
endif()

add_subdirectory(docs)

# The tests run these programs.
foreach(program graphconv graphrun graphbench examples doc_blocks)
  if(TARGET ${program})
    add_dependencies(adjacent_tests ${program})
  endif()
endforeach()

add_test(NAME adjacent_tests COMMAND adjacent_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
# Without these, Criterion exits 0 after a sanitizer's finding.
set_tests_properties(adjacent_tests PROPERTIES ENVIRONMENT
  "ASAN_OPTIONS=abort_on_error=1;UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1")
