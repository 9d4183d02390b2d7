cmake_minimum_required(VERSION 3.25)
project(YendorAlmanac VERSION 0.3.0 LANGUAGES CXX
    DESCRIPTION "Amulet, piety and wizard staff calculator for NetHack players")

option(YENDOR_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(YENDOR_FUZZ "Link the fuzzers with libFuzzer" OFF)
option(YENDOR_WHOLE_UNITS "In a unity build, make one unit of each target and not of each folder" OFF)
set(YENDOR_PCH OFF CACHE STRING "Precompile Qt's headers: ON for quick rebuilds, or STRINGS for only the strings of Qt Core")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Qt asks for -fPIC, under which a visible function is never inlined.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network Widgets Charts)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOUIC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc and uic need no library built first

add_compile_definitions(QT_NO_NARROWING_CONVERSIONS_IN_CONNECT QT_NO_FOREACH)
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wconversion)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_compile_options(-Wno-deprecated-declarations) # libstdc++ 12 trips it inside std::stable_sort
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-Wno-maybe-uninitialized) # it takes an empty std::optional for one: GCC's bug 80635
endif()
if(LINUX)
    add_compile_options(-fno-plt) # the reader makes many short calls into Qt
endif()

# Adds the current folder's files to a target. A unity build compiles each folder or each target as one unit,
# so the names in unnamed namespaces must not clash within a target.
function(yendor_sources target)
    list(TRANSFORM ARGN PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" OUTPUT_VARIABLE files)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    if(YENDOR_WHOLE_UNITS)
        set(folder all)
    endif()
    target_sources(${target} PRIVATE ${files})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    list(FILTER files INCLUDE REGEX "\\.cpp$")
    set_source_files_properties(${files} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${folder})

    # CMake 3.25 does not rerun moc and uic for files that a subfolder adds.
    get_target_property(targetFolder ${target} BINARY_DIR)
    file(REMOVE "${targetFolder}/${target}_autogen/timestamp")
endfunction()

function(yendor_precompile target)
    if(YENDOR_PCH STREQUAL "STRINGS" AND ARGN STREQUAL "<QtCore>")
        target_precompile_headers(${target} PRIVATE <QStringList>)
    elseif(YENDOR_PCH)
        target_precompile_headers(${target} PRIVATE ${ARGN} <algorithm> <functional> <optional> <ranges> <variant>)
    endif()
endfunction()

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources/desktop)

if(YENDOR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
