#include "core/amulet/catalogue.h"
#include "core/amulet/entries.h"
#include "tests/support/testing.h"

namespace yendor::amulet {

class AmuletEntriesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyEntryIsWhole()
    {
        for (const Version version : valuesOf<Version>()) {
            for (const Kind kind : kindsOf(version)) {
                QCOMPARE(notesOn(kind, version, Topic::Summary).size(), 1);
                for (const Topic topic :
                     {Topic::Worn, Topic::Removed, Topic::Eaten, Topic::Carried, Topic::Recognising, Topic::Versions}) {
                    QVERIFY2(!notesOn(kind, version, topic).isEmpty(),
                             qPrintable(QStringList({keyOf(version), keyOf(kind), keyOf(topic)}).join(u' ')));
                }
            }
        }
    }

    void everyVersionWarnsThatBreathingIsNoDefence()
    {
        for (const Version version : valuesOf<Version>()) {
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

    void theSwitchChangesTwoFigures() { QCOMPARE(std::ranges::count_if(allErrata(), &Erratum::switchable), 2); }
};

YENDOR_TEST(AmuletEntriesTest)

} // namespace yendor::amulet

#include "amuletentriestest.moc"
