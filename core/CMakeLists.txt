add_library(yendor_core STATIC)
target_include_directories(yendor_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(yendor_core PUBLIC Qt6::Core PRIVATE yendor_data)
yendor_precompile(yendor_core <QtCore>)

add_subdirectory(common)
add_subdirectory(amulet)
add_subdirectory(piety)
add_subdirectory(staff)
add_subdirectory(read)
add_subdirectory(game)
add_subdirectory(storage)
add_subdirectory(words)

# For the sums over tables of odds, which g++ does not vectorise at -O2 unless asked.
target_compile_options(yendor_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-ftree-vectorize>)
