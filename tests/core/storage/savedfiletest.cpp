#include "core/storage/savedfile.h"
#include "core/storage/gamejson.h"
#include "tests/support/filetesting.h"

#include <QDir>

namespace yendor {

class SavedFileTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_path = m_folder->filePath("my game é.json");
    }

    void keepsThePreviousCopy()
    {
        SavedFile file(m_path, m_locks.path());
        for (const int turn : {100, 200, 300, 300}) {
            file.write(test::gameAtTurn(turn));
        }
        QCOMPARE(file.read().staff.start.turn, 300);
        QCOMPARE(SavedFile(m_path + ".bak", m_locks.path()).read().staff.start.turn, 200);
        QCOMPARE(filesLeft(), 2);
    }

    void neverReplacesWhatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut short") << gameText({}).left(45) << "Not valid JSON at line 4";
        QTest::newRow("newer") << QByteArray(R"({"format": 4, "pets": []})") << "format 4, from a newer";
        QTest::newRow("another program's") << QByteArray(R"({"name": "left-pad"})") << "not a saved game";
    }

    void neverReplacesWhatItCannotRead()
    {
        QFETCH(const QByteArray, contents);
        QFETCH(const QString, cause);
        writeFile(m_path, contents);
        SavedFile file(m_path, m_locks.path());
        const QString unread = test::refusalOf([&] { std::ignore = file.read(); });
        QVERIFY2(unread.contains(cause) && unread.contains("my game é.json"), qPrintable(unread));
        QVERIFY(test::refusalOf([&] { file.write({}); }).contains(cause));
        QCOMPARE(readFile(m_path), contents);
    }

    void neverReplacesAnotherWritersChange()
    {
        SavedFile file(m_path, m_locks.path());
        file.write(test::gameAtTurn(100));
        writeFile(m_path, gameText(test::gameAtTurn(555)));
        QVERIFY(test::refusalOf([&] { file.write(test::gameAtTurn(200)); }).contains("changed by something else"));
        QCOMPARE(file.read().staff.start.turn, 555);
    }

    void isHeldByOneCopyAtATime()
    {
        const QString otherSpelling = m_folder->path() + "/./my game é.json";
        const auto holdAgain = [&] { const SavedFile second(otherSpelling, m_locks.path()); };
        {
            const SavedFile first(m_path, m_locks.path());
            QVERIFY(test::refusalOf(holdAgain).contains("open in another running copy"));
        }
        QCOMPARE(test::refusalOf(holdAgain), "");
    }

    void refusesWhatIsNoSmallFile()
    {
        QVERIFY(test::refusalOf([&] { std::ignore = readFile(m_path); }).contains("Could not read"));
        QVERIFY(test::refusalOf([&] { std::ignore = readFile(m_folder->path()); }).contains("not an ordinary file"));
        writeFile(m_path, {});
        QVERIFY(QFile::resize(m_path, 16 * 1024 * 1024 + 1));
        QVERIFY(test::refusalOf([&] { std::ignore = readFile(m_path); }).contains("limit of 16 MB"));
    }

    void fullDiskLeavesTheFileWhole()
    {
#ifdef Q_OS_UNIX
        SavedFile file(m_path, m_locks.path());
        file.write(test::gameAtTurn(100));
        const QString refusal = test::refusalOf([&] {
            const test::FullDisk full;
            file.write(test::gameAtTurn(200));
        });
        QVERIFY2(refusal.startsWith("Could not write"), qPrintable(refusal));
        QCOMPARE(readFile(m_path), gameText(test::gameAtTurn(100)));
        QCOMPARE(filesLeft(), 1);

        file.write(test::gameAtTurn(200));
        QCOMPARE(file.read().staff.start.turn, 200);
#else
        QSKIP("No way to fill the disk here");
#endif
    }

    void readOnlyFolderIsReported()
    {
#ifdef Q_OS_UNIX
        SavedFile file(m_path, m_locks.path());
        const test::ReadOnlyFolder readOnly(m_folder->path());
        if (!readOnly.holds()) {
            QSKIP("Cannot stand down from root here");
        }
        const QString refusal = test::refusalOf([&] { file.write({}); });
        QVERIFY2(refusal.startsWith("Could not write") && refusal.contains("my game é.json"), qPrintable(refusal));
#else
        QSKIP("No read-only folders here");
#endif
    }

private:
    [[nodiscard]] qsizetype filesLeft() const { return QDir(m_folder->path()).entryList(QDir::Files).size(); }

    QTemporaryDir m_locks;
    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_path;
};

YENDOR_TEST(SavedFileTest)

} // namespace yendor

#include "savedfiletest.moc"
