add_library(yendor_core STATIC)
target_include_directories(yendor_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(yendor_core PUBLIC Qt6::Core PRIVATE yendor_data)
yendor_precompile(yendor_core <QtCore>)

add_subdirectory(common)
add_subdirectory(text)
add_subdirectory(amulet)
add_subdirectory(piety)
add_subdirectory(staff)
add_subdirectory(game)

# The sums over tables of odds run twice as fast. Other compilers do this unasked at -O2.
target_compile_options(yendor_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-ftree-vectorize>)
