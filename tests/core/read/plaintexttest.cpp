#include "core/read/paste/plaintext.h"
#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

namespace yendor::read {

class PlainTextTest : public QObject
{
    Q_OBJECT

private slots:
    void decodes_data()
    {
        QTest::addColumn<QByteArray>("bytes");

        const QString text = "Tyr · é";
        const auto encoded = [&](QStringConverter::Encoding encoding, QStringConverter::Flags flags = {}) {
            return QByteArray(QStringEncoder(encoding, flags)(text));
        };
        QTest::newRow("UTF-8") << text.toUtf8();
        QTest::newRow("UTF-8, marked") << encoded(QStringConverter::Utf8, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-16LE, marked") << encoded(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-16BE, marked") << encoded(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom);
    }

    void decodes()
    {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(decoded(bytes), "Tyr · é");
    }

    void latin1AndCp437LeaveTheWordsWhole()
    {
        QCOMPARE(plainLines(decoded("You\xA0hit\xA0it.\n\xB3You miss.\xB3")),
                 (QStringList{"You hit it.", " You miss. "}));
    }

    void cleans_data()
    {
        QTest::addColumn<QString>("text");

        QTest::newRow("plain") << "It's  a\n\"b\"";
        QTest::newRow("CRLF and BOM") << QChar(0xFEFF) + QString("It's  a\r\n\"b\"");
        QTest::newRow("no-break spaces") << "It's\u00A0\u00A0a\n\"b\"";
        QTest::newRow("quoted twice") << "> > It's  a\n>> \"b\"";
        QTest::newRow("colour codes") << "\x1B[1;33mIt's  a\x1B[0m\n\x1B(B\"b\"";
        QTest::newRow("typographic quotes") << "It\u2019s  a\n\u201Cb\u201D";
        QTest::newRow("low quotes") << "It\u2019s  a\n\u201Eb\u201C";
        QTest::newRow("HTML") << "<html><style>p {}</style><b>It&#39;s</b>&nbsp; a<br />\n&quot;b&#x22;</html>";
        QTest::newRow("HTML on one line") << "<div>It's  a<br>\"b\""
                                             "<span class=\"tooltiptext\">a newt</span></div>";
    }

    void cleans()
    {
        QFETCH(const QString, text);
        QCOMPARE(plainLines(text), (QStringList{"It's  a", "\"b\""}));
    }

    void bracketsInGameTextAreNoMarkup()
    {
        const QStringList lines{"<Are you sure you want to pray? [yn]: y>", "a - a sack named <b>x</b> &amp; y"};
        QCOMPARE(plainLines(lines.join(u'\n')), lines);
    }

    void refusesPastTheLimit()
    {
        const QByteArray bytes(limits::inputBytes + 1, 'a');
        QVERIFY_THROWS_EXCEPTION(InputError, std::ignore = decoded(bytes));
        QVERIFY_THROWS_EXCEPTION(InputError, std::ignore = plainLines(QString::fromLatin1(bytes)));
    }
};

YENDOR_TEST(PlainTextTest)

} // namespace yendor::read

#include "plaintexttest.moc"
