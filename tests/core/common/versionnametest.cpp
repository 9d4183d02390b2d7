#include "core/common/versionname.h"

#include "core/common/inputerror.h"
#include "core/common/jsonfield.h"
#include "tests/support/testing.h"

#include <QJsonObject>

namespace yendor {

class VersionNameTest : public QObject
{
    Q_OBJECT

private slots:
    void names_data()
    {
        QTest::addColumn<QString>("key");
        for (const auto& [name, key] : {std::pair{"3.2", "3.2.2"},
                                        {"3.4", "3.4.3"},
                                        {"3.6", "3.6.7"},
                                        {"3.6.6", "3.6.7"},
                                        {"3.7", "5.0.0"},
                                        {"3.7.0", "5.0.0"},
                                        {"5.0", "5.0.0"},
                                        {"5", "5.0.0"},
                                        {" FIQHack", "fiqhack"},
                                        {"3", ""},
                                        {"3.3", ""},
                                        {"3.60", ""},
                                        {"3.6 or so", ""}}) {
            QTest::newRow(name) << key;
        }
    }

    void names()
    {
        const auto version = versionNamed(QTest::currentDataTag());
        QTEST(version ? keyOf(*version) : QString(), "key");
    }

    void aRequestMayGiveANumber()
    {
        const JsonField request(QJsonObject{{"short", 3.6}, {"whole", 5.0}, {"wrong", "9.9"}});
        QCOMPARE(versionIn(request["short"]), GameVersion::NetHack367);
        QCOMPARE(versionIn(request["whole"]), GameVersion::NetHack500);
        QCOMPARE(versionIn(request["absent"]), std::nullopt);
        QVERIFY_THROWS_EXCEPTION(InputError, std::ignore = versionIn(request["wrong"]));
    }
};

YENDOR_TEST(VersionNameTest)

} // namespace yendor

#include "versionnametest.moc"
