#include "core/follow/tail.h"
#include "core/words/glance.h"
#include "tests/support/recordingtesting.h"
#include "tests/support/testing.h"

#include <QTemporaryFile>

namespace yendor::follow {

/// Each recording is cut where its game waits for a key. What is expected is what the game went on to do.
class AlertTest : public QObject
{
    Q_OBJECT

    static std::optional<glance::Alert> alertAfter(const QByteArray& bytes)
    {
        QTemporaryFile file;
        if (!file.open() || file.write(bytes) != bytes.size() || !file.flush()) {
            qFatal("Cannot write %s", qPrintable(file.fileName()));
        }
        return glance::alertFor(Derived(Tail(file.fileName()).read({}).game));
    }

    static QByteArray recording(const QString& name)
    {
        return test::unpacked(test::dataPath("recordings/" + name + ".ttyrec.xz"));
    }

private slots:
    void theAnswerIsUpWhileTheGameAsks_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("bytes");
        QTest::addColumn<QString>("title");
        QTest::addColumn<Tone>("tone");
        QTest::addColumn<QString>("words");

        using enum Tone;
        const auto row = [](const char* what, const char* name, int bytes, const char* title, Tone tone,
                            const char* words) { QTest::newRow(what) << name << bytes << title << tone << words; };
        const char* debug = "366-tty-strangled";
        row("timeout 300", debug, 928, "Pray?", Danger, "Wait 300 turns");
        row("an altar that was never named", debug, 4478, "Offer it?", Warning, "Whose altar is this?");
        row("a hopeful feeling follows", debug, 4916, "Offer it?", Neutral, "timeout");
        row("a human's own race", debug, 7374, "Offer it?", Danger, "own race");
        row("the same on the floor", debug, 8930, "Offer it?", Danger, "Human corpse");
        row("each untested amulet", debug, 7502, "Put it on?", Danger, "h - spherical amulet");
        row("no question", debug, 7979, "", Neutral, "");
        row("timeout 0", debug, 16556, "Pray?", Good, "Yes");
        row("just put on", debug, 16846, "Act now", Danger, "5 actions left. Try to take it off");
        row("it is cursed", debug, 16909, "Act now", Danger, "5 actions left. Uncurse it");
        row("safe, but it did not help", debug, 17029, "Pray?", Good, "about half the time");
        row("the prayer cost no action", debug, 17426, "Act now", Danger, "5 actions left");
        row("gasping", debug, 19316, "Act now", Danger, "3 actions left");
        row("turning blue", debug, 19520, "Act now", Danger, "1 action left");
        row("dead", debug, 20194, "", Neutral, "");
    }

    void theAnswerIsUpWhileTheGameAsks()
    {
        QFETCH(const QString, name);
        QFETCH(const int, bytes);
        QFETCH(const QString, words);
        const glance::Alert alert = alertAfter(recording(name).first(bytes)).value_or(glance::Alert());
        QTEST(alert.title, "title");
        QTEST(alert.advice.tone, "tone");
        QVERIFY_HAS(alert.advice.text(), words);
    }
};

YENDOR_TEST(AlertTest)

} // namespace yendor::follow

#include "alerttest.moc"
