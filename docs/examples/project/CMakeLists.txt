cmake_minimum_required(VERSION 3.16)
project(ring C)
enable_testing()
find_package(SoloSHMEM REQUIRED)

add_library(ring ring.c)
target_link_libraries(ring PUBLIC SoloSHMEM::shmem)

add_executable(ring_test ring_test.c)
target_link_libraries(ring_test PRIVATE ring)
add_test(NAME one_step COMMAND SoloSHMEM::oshrun -np 2 $<TARGET_FILE:ring_test> 1)
add_test(NAME whole_round COMMAND SoloSHMEM::oshrun -np 3 $<TARGET_FILE:ring_test> 3)
