#include "core/read/frame/sentences.h"
#include "tests/support/testing.h"

namespace yendor::read {

class SentencesTest : public QObject
{
    Q_OBJECT

private slots:
    void aLineIsSplit_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QStringList>("sentences");

        const auto row = [](const char* name, const char* line, const QStringList& sentences) {
            QTest::newRow(name) << line << sentences;
        };
        row("two messages", "You hit it.  It dies!", {"You hit it.", "It dies!"});
        row("spaces collapsed", "You hit it. It dies...", {"You hit it.", "It dies..."});
        row("a voice", "The voice booms: \"Go!\"  You go.", {"The voice booms:", "\"Go!\"", "You go."});
        row("a name", "a - a sack named x. Tyr is angry.  You go.", {"a - a sack named x. Tyr is angry.", "You go."});
        row("an engraving", "You read: \"No. Tyr is angry.\".  You go.",
            {"You read: \"No. Tyr is angry.\".", "You go."});
        row("a repeat", "You hit it. (3x)", {"You hit it.", "You hit it.", "You hit it."});
        row("a compass place", "You hit it.  (2north,1east): It gets angry!", {"You hit it.", "It gets angry!"});
        row("a map place", "<12,5>: It gets angry!", {"It gets angry!"});
        row("a screen place", "[07,41]: It gets angry!", {"It gets angry!"});
        row("a question", "Really attack the gnome? [yn] (n)", {"<Really attack the gnome? [yn]: ?>"});
        row("its answer", "Really attack the gnome? [yn] (n) y", {"<Really attack the gnome? [yn]: y>"});
        row("a paranoid one", "Really attack the gnome? (yes) [no] yes", {"<Really attack the gnome? [yn]: yes>"});
        row("one after a message", "Beware!  Still climb? [yn] (n)", {"Beware!", "<Still climb? [yn]: ?>"});
        row("a typed answer", "For what do you wish? a newt corpse", {"<For what do you wish?: a newt corpse>"});
        row("FIQHack's echo", "<What do you want to eat? [ab or ?*]: a>  Yum!",
            {"<What do you want to eat? [ab or ?*]: a>", "Yum!"});
        row("turns are no choices", "You stop.  [3 turns]", {"You stop.", "[3 turns]"});
    }

    void aLineIsSplit()
    {
        QFETCH(const QString, line);
        QList<Sentence> found;
        addSentences(found, {line});
        QStringList texts;
        std::ranges::transform(found, std::back_inserter(texts), &Sentence::text);
        QTEST(texts, "sentences");
    }

    void anEchoGivesItsQuestionBack()
    {
        const auto question = questionIn(u"<What do you want to sacrifice? [, a-cf or ?*]: f>");
        QVERIFY(question == (Question{"What do you want to sacrifice?", ", a-cf or ?*", "f"}));
        QCOMPARE(question->letters(), ",abcf");
        QVERIFY(questionIn(u"<Sacrifice what?: (1 selected)>") == (Question{"Sacrifice what?", {}, "(1 selected)"}));
        QVERIFY(!questionIn(u"You read: \"Pray? [yn]\"."));
    }

    void aPauseIsNoPartOfTheLine()
    {
        QCOMPARE(withoutPause(u"You hit it.--More-- ").toString(), "You hit it.");
        QCOMPARE(withoutPause(u"f - an oval amulet>>").toString(), "f - an oval amulet");
        QVERIFY(!hasPause(u"<In what direction?: >>"));
    }
};

YENDOR_TEST(SentencesTest)

} // namespace yendor::read

#include "sentencestest.moc"
