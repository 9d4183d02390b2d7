#pragma once

#include <QTest>

#include <memory>

namespace yendor::test {

using Factory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* name, Factory factory);

/// The path of a file under tests/data.
[[nodiscard]] QString dataPath(const QString& name);
/// The contents of a file under tests/data.
[[nodiscard]] QByteArray dataFile(const QString& name);

} // namespace yendor::test

/// Stands in for QTEST_MAIN: lets `<program> <class> [Qt Test options]` run this class.
#define YENDOR_TEST(Class)                                                                                             \
    [[maybe_unused]] const bool registered##Class =                                                                    \
        ::yendor::test::registerTest(#Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// Checks that a text holds a part, and shows the text if it does not.
#define QVERIFY_HAS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
