cmake_minimum_required(VERSION 3.16)
project(queue C)
enable_testing()
find_package(SoloSHMEM REQUIRED)

add_executable(work_queue ../work_queue.c)
target_link_libraries(work_queue PRIVATE SoloSHMEM::shmem)
soloshmem_add_test(NAME queue COMMAND work_queue PES 1 2 5 CHECK)

# A second build, because RACES and VERIFY instrument their target, and that makes it slower.
add_executable(work_queue_races ../work_queue.c)
target_link_libraries(work_queue_races PRIVATE SoloSHMEM::shmem)
soloshmem_add_test(NAME queue_is_race_free COMMAND work_queue_races PES 3 RACES CHAOS)
soloshmem_add_test(NAME queue_is_ready COMMAND work_queue_races PES 2 VERIFY TIMEOUT 10)
