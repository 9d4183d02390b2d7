#include "core/amulet/catalogue.h"
#include "core/amulet/entries.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace yendor::amulet {

class AmuletEntriesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyEntryIsWhole()
    {
        for (const GameVersion version : valuesOf<GameVersion>()) {
            for (const Kind kind : kindsOf(version)) {
                QCOMPARE(notesOn(kind, version, Topic::Summary).size(), 1);
                for (const Topic topic : {Topic::Worn, Topic::Removed, Topic::Eaten, Topic::Carried, Topic::Recognising,
                                          Topic::GameVersions, Topic::Worth}) {
                    QVERIFY2(!notesOn(kind, version, topic).isEmpty(),
                             qPrintable(QStringList({keyOf(version), keyOf(kind), keyOf(topic)}).join(u' ')));
                }
            }
        }
    }

    void everyVersionWarnsThatBreathingIsNoDefence()
    {
        for (const GameVersion version : valuesOf<GameVersion>()) {
            QCOMPARE(notesOn(Kind::Strangulation, version, Topic::Emergency).size(), 1);
            QCOMPARE(notesOn(Kind::Strangulation, version, Topic::Escape).filter("does NOT save").size(), 1);
        }
    }

    void everyMessageIsExplained()
    {
        for (const Message& message : allMessages()) {
            QVERIFY2(!message.versions.isEmpty() && !message.meaning.isEmpty(), qPrintable(message.text));
        }
    }

    /// Each row is a fact from the games' source that is easy to get wrong.
    void says_data()
    {
        QTest::addColumn<QString>("amulet");
        QTest::addColumn<QString>("versions");
        QTest::addColumn<QString>("fact");

        const auto row = [](const char* amulet, const char* versions, const char* fact) {
            QTest::addRow("%s: %s", amulet, fact) << amulet << versions << fact;
        };
        row("strangulation", "all", "at 0 it fails about half the time");
        row("strangulation", "all", "Step off another god's altar");
        row("strangulation", "all", "demon or of the undead");
        row("strangulation", "all", "four actions left, fewer if Burdened or slow");
        row("strangulation", "3.6.7 5.0.0", "your own included, starts a new count of 6");
        row("strangulation", "3.6.7 5.0.0", "still constricts your");
        row("strangulation", "5.0.0", "begins constricting your");
        row("strangulation", "3.2.2 3.4.3 fiqhack", "remove curse or cast the spell");
        row("strangulation", "fiqhack", "no spells until that is cured");
        row("strangulation", "fiqhack", "A cursed wand always explodes");
        row("strangulation", "vanilla", "You can breathe again.");
        row("general", "fiqhack", "floating pet ignores curses");
        row("general", "3.2.2 3.4.3 fiqhack", "moves only reluctantly");
        row("general", "all", "<It> lands on the altar. It is uncursed.");
        row("general", "all", "Dip it in holy water");
        row("change", "all", "into a new self, 1 time in 10");
        row("ESP", "fiqhack", "works even in a mindless form");
        row("life saving", "fiqhack", "works even in a nonliving form");
        row("life saving", "vanilla", "It does not save the nonliving");
        row("life saving", "vanilla", "can lose your next move");
        row("life saving", "all", "You or a monster died");
        row("life saving", "all", "being digested, and you are spat out");
        row("life saving", "all", "your brain is still gone");
        row("life saving", "3.4.3 3.6.7 5.0.0 fiqhack", "only if that is about to kill you");
        row("magical breathing", "all", "kraken cannot drown you");
        row("magical breathing", "fiqhack", "but still blind you");
        row("magical breathing", "fiqhack", "the same count as strangulation");
        row("magical breathing", "fiqhack", "running out of breath");
        row("reflection", "fiqhack", "except a fireball");
        row("reflection", "vanilla", "Medusa and of a floating eye");
        row("reflection", "all", "not the disintegration beam");
        row("restful sleep", "5.0.0", "A nap is three turns away");
        row("restful sleep", "vanilla", "Each hit on you has a 1 in 10 chance");
        row("restful sleep", "fiqhack", "takes 1 to 5 turns off the nap");
        row("restful sleep", "all", "The combat suddenly awakens you.");
        row("unchanging", "fiqhack", "polymorph trap, but nothing changes");
        row("unchanging", "3.4.3 3.6.7 5.0.0", "A polymorph trap failed");
        row("unchanging", "3.4.3 3.6.7 5.0.0", "grows hot for a moment");
        row("unchanging", "3.6.7 5.0.0", "Your amulet of unchanging fails!");
        row("unchanging", "3.4.3 3.6.7 5.0.0 fiqhack", "no hands, it is major trouble");
        row("versus poison", "fiqhack", "resistance, which is not immunity");
        row("versus poison", "fiqhack", "You aren't poisoned.");
        row("Yendor", "all", "Never test by offering");
        row("Yendor", "3.6.7 5.0.0", "the real one kills you");
        row("Yendor", "all", "A failed teleport proves nothing");
        row("Yendor", "all", "bones pile is always a fake");
        row("Yendor", "all", "only your own god's altar wins");
        row("Yendor", "all", "The Wizard of Yendor has woken");
        row("Yendor", "vanilla", "Some monsters that might start asleep");
        row("Yendor", "fiqhack", "blocks invisibility");
    }

    /// In those versions, and in no other.
    void says()
    {
        QFETCH(const QString, amulet);
        QFETCH(const QString, versions);
        QFETCH(const QString, fact);
        std::optional<Kind> kind;
        for (const Kind each : valuesOf<Kind>()) {
            kind = shortName(each) == amulet ? each : kind;
        }
        for (const GameVersion version : valuesOf<GameVersion>()) {
            QString entry;
            for (const Note& note : notesOn(kind, version)) {
                entry += note.topic == Topic::GameVersions ? QString() : note.text + u'\n';
            }
            for (const Message& message : messagesOf(kind, version)) {
                entry += message.text + u' ' + message.meaning + u'\n';
            }
            QVERIFY2(entry.contains(fact) == versionsIn(versions).contains(version), qPrintable(keyOf(version)));
        }
    }

    void noAdviceToPrayLeavesOutTheAltar()
    {
        for (const GameVersion version : valuesOf<GameVersion>()) {
            QStringList advice = notesOn(Kind::Strangulation, version, Topic::Emergency)
                                 + notesOn(Kind::Strangulation, version, Topic::Reminder);
            for (const Message& message : messagesOf(Kind::Strangulation, version)) {
                advice << message.meaning;
            }
            for (const QString& text : advice.filter(QRegularExpression(R"(\bpray\b)"))) {
                QVERIFY_HAS(text, "another god's altar");
            }
        }
    }

    void marksWhatAVersionBrought()
    {
        QCOMPARE(noveltyOf(Kind::Flying, GameVersion::NetHack500), Novelty::New);
        QCOMPARE(noveltyOf(Kind::Unchanging, GameVersion::NetHack343), Novelty::New);
        QCOMPARE(noveltyOf(Kind::Unchanging, GameVersion::FiqHack), Novelty::Changed);
        QCOMPARE(noveltyOf(Kind::LifeSaving, GameVersion::NetHack500), Novelty::Changed);
        QCOMPARE(noveltyOf(Kind::Strangulation, GameVersion::NetHack500), Novelty::Same);
        QCOMPARE(noveltyOf(Kind::Esp, GameVersion::NetHack322), Novelty::Same);
    }

    void theSwitchChangesTwoFigures() { QCOMPARE(std::ranges::count_if(allErrata(), &Erratum::switchable), 2); }
};

YENDOR_TEST(AmuletEntriesTest)

} // namespace yendor::amulet

#include "amuletentriestest.moc"
