find_package(Qt6 REQUIRED COMPONENTS Test)

# Test classes share one program for each layer, which keeps linking and linting quick.
add_library(yendor_testmain STATIC
    support/testmain.cpp support/testing.h support/dialogtesting.h support/filetesting.h support/pagetesting.h
    support/recordingtesting.h)
target_include_directories(yendor_testmain PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(yendor_testmain PUBLIC "YENDOR_TEST_DATA=\"${CMAKE_CURRENT_SOURCE_DIR}/data\"")
target_link_libraries(yendor_testmain PUBLIC Qt6::Test PRIVATE Qt6::Widgets)

# Adds test files to a program. footest.cpp holds the class FooTest, and CTest runs it as "footest".
function(yendor_tests program)
    yendor_sources(${program} ${ARGN})
    list(FILTER ARGN INCLUDE REGEX "test\\.cpp$")
    foreach(file IN LISTS ARGN)
        cmake_path(GET file STEM name)
        add_test(NAME ${name} COMMAND ${program} ${name})
    endforeach()
endfunction()

foreach(layer core ui app)
    add_executable(${layer}_tests)
    target_link_libraries(${layer}_tests PRIVATE yendor_${layer} yendor_testmain)
    # Optimising the tests themselves takes far longer than it saves.
    target_compile_options(${layer}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    yendor_precompile(${layer}_tests <QtCore> <QTest>)
    add_subdirectory(${layer})
endforeach()
target_link_libraries(core_tests PRIVATE yendor_words)
yendor_precompile(ui_tests <QtWidgets>)

add_subdirectory(fuzz)
if(UNIX) # for getrusage()
    add_subdirectory(bench)
endif()
