# Settles ADJ_WITH_CUDA and the GPU architecture, and enables the language.

set(ADJ_WITH_CUDA OFF)
if(ADJ_CUDA)
  find_program(CMAKE_CUDA_COMPILER nvcc HINTS ENV CUDA_PATH PATHS /usr/local/cuda PATH_SUFFIXES bin)
  if(CMAKE_CUDA_COMPILER)
    execute_process(COMMAND ${CMAKE_CUDA_COMPILER} --version OUTPUT_VARIABLE banner)
    string(REGEX MATCH "release ([0-9.]+)" banner "${banner}")
    if(CMAKE_MATCH_1 VERSION_GREATER_EQUAL 13.0)
      set(ADJ_WITH_CUDA ON)
    endif()
  endif()
  if(NOT ADJ_WITH_CUDA AND NOT ADJ_CUDA STREQUAL "AUTO")
    message(FATAL_ERROR "ADJ_CUDA is ON, but no nvcc of CUDA 13.0 or later was found")
  endif()
endif()

if(NOT ADJ_WITH_CUDA)
  message(STATUS "Adjacent: CPU back end only (the CUDA back end needs nvcc 13.0 or later)")
  return()
endif()

# One architecture: this machine's GPU, or the H100's. CMake's `native` fails without a GPU.
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
  execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
                  OUTPUT_VARIABLE capability ERROR_QUIET)
  set(architecture 90)
  if(capability MATCHES "^([0-9]+)\\.([0-9])" AND CMAKE_MATCH_0 VERSION_GREATER_EQUAL 7.5)
    set(architecture ${CMAKE_MATCH_1}${CMAKE_MATCH_2})
  endif()
  set(CMAKE_CUDA_ARCHITECTURES ${architecture} CACHE STRING "GPU architectures to build for")
endif()

# nvcc 13.0 goes no further than C++20, and than GCC 15 for its host code.
if(NOT CMAKE_CUDA_COMPILER_LOADED AND NOT CMAKE_CUDA_HOST_COMPILER
   AND NOT DEFINED ENV{CUDAHOSTCXX} AND NOT DEFINED ENV{NVCC_CCBIN})
  find_program(host_compiler NAMES g++-15 g++-14 g++-13 g++-12 NO_CACHE)
  if(host_compiler)
    set(CMAKE_CUDA_HOST_COMPILER ${host_compiler} CACHE FILEPATH "The C++ compiler that nvcc calls")
  endif()
endif()
set(CMAKE_CUDA_STANDARD 20)
set(CMAKE_CUDA_RUNTIME_LIBRARY Static)
enable_language(CUDA)
find_package(CUDAToolkit REQUIRED)
set(ADJ_TOOLKIT_LIBRARIES ${CUDAToolkit_LIBRARY_DIR} CACHE PATH
    "Where to look for NVRTC and cuBLAS at run time, if the dynamic loader does not find them")
message(STATUS "Adjacent: CPU and CUDA back ends, for architectures ${CMAKE_CUDA_ARCHITECTURES}")
