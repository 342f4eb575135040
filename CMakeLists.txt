cmake_minimum_required(VERSION 4.4)
project(Adjacent VERSION 0.1.0 DESCRIPTION "Graphs that live on the GPU" LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

set(ADJ_CUDA AUTO CACHE STRING "Build the CUDA back end: ON, OFF, or AUTO if nvcc is found")
set(ADJ_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO if Criterion is found")
option(ADJ_EXTRAS "Build the examples, graphbench, the tests and the fuzzer's harness" ON)
option(ADJ_INSTALL "Make rules to install the library" ${PROJECT_IS_TOP_LEVEL})
option(ADJ_WERROR "Treat warnings as errors" OFF)
option(ADJ_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(ADJ_FUZZ "Build the readers' fuzzer, with clang; implies ADJ_SANITIZE" OFF)

if(NOT (CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 16) AND
   NOT (CMAKE_C_COMPILER_ID STREQUAL "Clang" AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 22))
  message(FATAL_ERROR "Adjacent needs GCC 16 or clang 22, or later, and this is "
                      "${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}: set CMAKE_C_COMPILER")
endif()
set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  # The shared library lies beside the programs, so that a copy of bin/ runs anywhere.
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
endif()

if(ADJ_FUZZ)
  if(NOT CMAKE_C_COMPILER_ID STREQUAL "Clang")
    message(FATAL_ERROR "ADJ_FUZZ needs clang, for libFuzzer: set CMAKE_C_COMPILER=clang-22")
  endif()
  set(ADJ_SANITIZE ON)
  add_compile_options($<$<COMPILE_LANGUAGE:C>:-fsanitize=fuzzer-no-link>)
endif()

include(cmake/Flags.cmake)
include(cmake/Cuda.cmake)
add_subdirectory(src)
if(ADJ_INSTALL)
  include(cmake/Install.cmake)
endif()

# A project that includes this one gets the library alone.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

include(cmake/Tools.cmake)
foreach(part common graphconv graphrun)
  add_subdirectory(tools/${part})
endforeach()

if(ADJ_EXTRAS)
  enable_testing()
  foreach(part tools/graphbench examples tests fuzz)
    add_subdirectory(${part})
  endforeach()
endif()

if(ADJ_INSTALL)
  include(cmake/Packages.cmake)
endif()
