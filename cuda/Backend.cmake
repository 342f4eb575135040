# Adds the CUDA back end to the `adjacent_objects` target, whose C files are in `sources`.

file(GLOB backend_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cu)

# A C file with kernels is compiled a second time, by nvcc: see src/kernel/builtin.h.
foreach(source ${sources})
  file(STRINGS ${source} has_kernels REGEX "^#ifndef ADJ_DEVICE_PASS")
  if(has_kernels)
    file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${source})
    set(wrapper ${CMAKE_CURRENT_BINARY_DIR}/kernels/${name}u)
    file(CONFIGURE OUTPUT ${wrapper} CONTENT "#define ADJ_DEVICE_PASS\n#include \"${name}\"\n")
    list(APPEND backend_sources ${wrapper})
  endif()
endforeach()

target_sources(adjacent_objects PRIVATE ${backend_sources})
target_include_directories(adjacent_objects PRIVATE ${CMAKE_CURRENT_LIST_DIR})
target_compile_definitions(adjacent_objects PRIVATE ADJ_WITH_CUDA
                           ADJ_TOOLKIT_LIBRARIES="${ADJ_TOOLKIT_LIBRARIES}"
                           ADJ_CUDA_MAJOR="${CUDAToolkit_VERSION_MAJOR}")
# CMake adds the C++ runtime by itself only in a project that has enabled CUDA or C++.
target_link_libraries(adjacent_objects PRIVATE CUDA::cudart_static stdc++)

# What NVRTC is given before a user's kernel.
set(headers ${PROJECT_SOURCE_DIR}/include/adjacent)
set(schedule_list ${CMAKE_CURRENT_LIST_DIR}/schedules.cuh)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${schedule_list})
file(STRINGS ${schedule_list} schedules REGEX "^#include")
list(TRANSFORM schedules REPLACE "#include \"(.*)\"" "${CMAKE_CURRENT_LIST_DIR}/\\1")
set(prelude ${CMAKE_CURRENT_LIST_DIR}/prelude/types.cuh ${headers}/view.h
            ${headers}/kernel/atomics.h ${headers}/kernel/search.h ${headers}/kernel/task.h
            ${schedules} ${CMAKE_CURRENT_LIST_DIR}/prelude/c_dialect.cuh)
list(JOIN prelude "\" suffix(,)\n#embed \"" embedded)
file(CONFIGURE OUTPUT prelude.c
     CONTENT "const char adj_prelude[] = {\n#embed \"${embedded}\" suffix(, 0)\n};\n")
target_sources(adjacent_objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/prelude.c)

# For the checksums of the kernel cache.
find_package(ZLIB REQUIRED)
target_link_libraries(adjacent_objects PRIVATE ZLIB::ZLIB)
