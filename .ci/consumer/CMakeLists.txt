# A user's project that knows only C, as docs/installing.md describes it. .ci/consume drives it.
cmake_minimum_required(VERSION 4.4)
project(Consumer LANGUAGES C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(Adjacent GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(Adjacent)
else()
  find_package(Adjacent 0.1 REQUIRED)
endif()

foreach(kind adjacent static shared)
  foreach(source ${README_PROGRAM} kernel.c)
    cmake_path(GET source STEM program)
    add_executable(${program}-${kind} ${source})
    target_link_libraries(${program}-${kind} PRIVATE Adjacent::${kind})
  endforeach()
endforeach()
