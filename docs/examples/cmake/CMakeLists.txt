cmake_minimum_required(VERSION 3.16)
project(queue C)
enable_testing()
find_package(SoloSHMEM REQUIRED)

add_executable(work_queue ../work_queue.c)
target_link_libraries(work_queue PRIVATE SoloSHMEM::shmem)
soloshmem_add_test(NAME queue COMMAND work_queue PES 1 2 5 CHECK)

# A second build, in which the race detector sees loads and stores too.
add_executable(work_queue_races ../work_queue.c)
target_link_libraries(work_queue_races PRIVATE SoloSHMEM::shmem)
soloshmem_instrument_races(work_queue_races)
soloshmem_add_test(NAME queue_is_race_free COMMAND work_queue_races PES 3 RACES CHAOS)
