#include "tests/support/testing.h"

#include <QApplication>
#include <QFile>
#include <QMap>
#include <QTemporaryDir>

namespace yendor::test {
namespace {

QMap<QString, Factory>& registry()
{
    static QMap<QString, Factory> factories;
    return factories;
}

} // namespace

bool registerTest(const char* name, Factory factory)
{
    registry().insert(QString::fromLatin1(name).toLower(), factory);
    return true;
}

QString dataPath(const QString& name)
{
    return QStringLiteral(YENDOR_TEST_DATA "/") + name;
}

QByteArray dataFile(const QString& name)
{
    QFile file(dataPath(name));
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Cannot read %s", qPrintable(file.fileName()));
    }
    return file.readAll();
}

} // namespace yendor::test

int main(int argc, char* argv[])
{
    // Tests need no display, and never touch a player's settings or games.
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(folder, QFile::encodeName(home.path()));
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);

    QStringList arguments = QApplication::arguments();
    const auto& tests = yendor::test::registry();
    const auto factory = arguments.size() > 1 ? tests.value(arguments.takeAt(1).toLower()) : nullptr;
    if (!factory) {
        qWarning("Name one of: %s", qPrintable(tests.keys().join(", ")));
        return EXIT_FAILURE;
    }
    return QTest::qExec(factory().get(), arguments);
}
