#include "tests/support/pagetesting.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/fieldhint.h"
#include "ui/widgets/namepicker.h"
#include "ui/widgets/numberbox.h"
#include "ui/widgets/working.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QToolButton>
#include <QVBoxLayout>

namespace yendor::ui {
namespace {

struct InputForm : QWidget {
    InputForm()
    {
        auto* column = new QVBoxLayout(this);
        for (QWidget* widget : QWidgetList{&number, &picker, &button}) {
            column->addWidget(widget);
        }
        number.setRange(3, 25);
        number.setValue(12);
        picker.setNames({"giant ant", "soldier ant", "soldier", "mantis", "jackal", "werejackal"}, "corpse");
        resize(400, 200);
        test::activate(*this);
    }

    NumberBox number;
    NamePicker picker;
    QPushButton button;
};

/// Keys go where a keyboard's would: to the list, once it has dropped down.
void pressInPicker(NamePicker& picker, Qt::Key key)
{
    QWidget* list = QApplication::activePopupWidget();
    QTest::keyClick(list ? list : &picker, key);
}

} // namespace

class InputWidgetsTest : public QObject
{
    Q_OBJECT

private slots:
    void number_data()
    {
        QTest::addColumn<int>("least");
        QTest::addColumn<int>("most");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<int>("value");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<bool>("refused");

        QTest::newRow("by way of a number too small") << 3 << 25 << "18" << 18 << "18" << false;
        QTest::newRow("the most") << 3 << 25 << "25" << 25 << "25" << false;
        QTest::newRow("one over") << 3 << 25 << "26" << 12 << "12" << true;
        QTest::newRow("too big, by way of a good one") << 3 << 25 << "45" << 12 << "12" << true;
        QTest::newRow("too small") << 3 << 25 << "2" << 12 << "12" << true;
        QTest::newRow("a minus that is not allowed") << 3 << 25 << "-5" << 12 << "12" << true;
        QTest::newRow("a fraction") << 0 << 99 << "1.5" << 12 << "12" << true;
        QTest::newRow("letters") << 0 << 99 << "1e5" << 12 << "12" << true;
        QTest::newRow("nothing") << 0 << 99 << "" << 12 << "12" << true;
        QTest::newRow("a separator") << 0 << 9999 << "4,200" << 4200 << "4,200" << false;
        QTest::newRow("a decimal comma") << 0 << 9999 << "12,5" << 12 << "12" << true;
        QTest::newRow("a decimal comma, two places") << 0 << 9999 << "7,50" << 12 << "12" << true;
        QTest::newRow("a decimal comma, under one") << 0 << 9999 << "0,125" << 12 << "12" << true;
        QTest::newRow("a group too long") << 0 << 99'999 << "4,2000" << 12 << "12" << true;
        QTest::newRow("two separators") << 0 << 2'000'000 << "1,234,567" << 1'234'567 << "1,234,567" << false;
        QTest::newRow("no separator") << 0 << 9999 << "4200" << 4200 << "4,200" << false;
        QTest::newRow("a sign") << -20 << 20 << "+3" << 3 << "3" << false;
        QTest::newRow("negative") << -20 << 20 << "-17" << -17 << "-17" << false;
        QTest::newRow("past 64 bits") << 0 << 2'000'000'000 << "99999999999999999999" << 12 << "12" << true;
    }

    void number()
    {
        QFETCH(const int, least);
        QFETCH(const int, most);
        QFETCH(const QString, typed);
        for (const Qt::Key finish : {Qt::Key_Return, Qt::Key_Tab}) {
            InputForm form;
            form.number.setRange(least, most);
            // A page sets the value back after every change.
            connect(&form.number, &QSpinBox::valueChanged, &form.number, &QSpinBox::setValue);
            test::typeInto(&form.number, typed);
            QCOMPARE(form.number.text(), typed);
            QTest::keyClick(&form.number, finish);

            QTEST(form.number.value(), "value");
            QTEST(form.number.text(), "shown");
            QTEST(FieldHint::textBeside(&form.number).contains(QString("from %1 to").arg(least)), "refused");
        }
    }

    void refusedNumberIsNotInForceWhileItIsShown()
    {
        InputForm form;
        test::typeInto(&form.number, "45");
        QCOMPARE(form.number.value(), 12);
        QCOMPARE(FieldHint::textBeside(&form.number), "Enter a whole number from 3 to 25.");
        QTest::keyClick(&form.number, Qt::Key_Backspace);
        QCOMPARE(form.number.value(), 4);
        QCOMPARE(FieldHint::textBeside(&form.number), "");
    }

    void textThatCanBeCopiedHoldsNoEscapeCode()
    {
        const QString name = QString::fromUtf16(u"a\x1B[2Jb\u009B1m\a");
        const QString shown = QString::fromUtf16(u"a\uFFFD[2Jb\uFFFD1m\uFFFD");
        QCOMPARE(exporting::tabSeparated({{name, "c"}}), shown + "\tc\n");
        Banner banner;
        banner.setAnswer(Tone::Neutral, name, {name});
        QCOMPARE(banner.text(), shown + u'\n' + shown);
        Working working;
        working.setText(name);
        QCOMPARE(working.text(), shown);
    }

    void refusedNumberCancelsAClick()
    {
        InputForm form;
        const QSignalSpy clicks(&form.button, &QPushButton::clicked);
        test::typeInto(&form.number, "45");
        QTest::mouseClick(form.windowHandle(), Qt::LeftButton, {}, form.button.geometry().center());
        QCOMPARE(clicks.size(), 0);
        QTest::mouseClick(form.windowHandle(), Qt::LeftButton, {}, form.button.geometry().center());
        QCOMPARE(clicks.size(), 1);
    }

    void emptyNumberChoosesTheSpecialValue()
    {
        InputForm form;
        form.number.setSpecialValueText("unknown");
        form.number.setSuffix(" turns");
        test::typeInto(&form.number, "20");
        QCOMPARE(form.number.value(), 20);
        test::typeInto(&form.number, "");
        QTest::keyClick(&form.number, Qt::Key_Return);
        QCOMPARE(form.number.text(), "unknown");

        test::typeInto(&form.number, "77");
        QCOMPARE(form.number.value(), 3);
        QVERIFY(form.number.text().startsWith("77"));
    }

    void numberStaysNarrowAndIgnoresAPassingWheel()
    {
        InputForm form;
        form.number.setMaximum(999'999);
        const int width = form.number.sizeHint().width();
        form.number.setMaximum(2'000'000'000);
        QCOMPARE(form.number.sizeHint().width(), width);

        QWheelEvent wheel({}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        form.button.setFocus();
        QApplication::sendEvent(&form.number, &wheel);
        QCOMPARE(form.number.value(), 12);
        form.number.setFocus();
        QApplication::sendEvent(&form.number, &wheel);
        QCOMPARE(form.number.value(), 13);
    }

    void pick_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("name");
        QTest::newRow("the whole name") << "SOLDIER" << "soldier";
        QTest::newRow("the start of a name") << "jack" << "jackal";
        QTest::newRow("the start of a word beats the middle of one") << "ant" << "giant ant";
        QTest::newRow("parts of words") << "sol an" << "soldier ant";
    }

    void pick()
    {
        QFETCH(const QString, typed);
        InputForm form;
        const QSignalSpy picks(&form.picker, &NamePicker::picked);
        test::typeInto(&form.picker, typed);
        pressInPicker(form.picker, Qt::Key_Return);
        QCOMPARE(picks.size(), 1);
        QTEST(picks[0][0].toString(), "name");
        QTEST(form.picker.text(), "name");
    }

    void pickFurtherDownTheList()
    {
        InputForm form;
        connect(&form.picker, &NamePicker::picked, &form.picker, &QLineEdit::clear);
        const QSignalSpy picks(&form.picker, &NamePicker::picked);
        test::typeInto(&form.picker, "jack");
        pressInPicker(form.picker, Qt::Key_Down);
        QCOMPARE(form.picker.name(), "werejackal");
        pressInPicker(form.picker, Qt::Key_Return);
        QCOMPARE(picks.value(0).value(0), "werejackal");
        QCOMPARE(form.picker.text(), "");
    }

    void misspeltNameIsNotPicked()
    {
        InputForm form;
        const QSignalSpy picks(&form.picker, &NamePicker::picked);
        test::typeInto(&form.picker, "jakal");
        pressInPicker(form.picker, Qt::Key_Return);
        QCOMPARE(picks.size(), 0);
        QCOMPARE(form.picker.text(), "jakal");
        QCOMPARE(FieldHint::textBeside(&form.picker), R"(No corpse is called "jakal". Did you mean "jackal"?)");
    }

    void bannerIsPlainText()
    {
        Banner banner;
        banner.setAnswer(Tone::Danger, "<b>No.</b>", {"", "It is cursed."});
        QCOMPARE(banner.text(), "<b>No.</b>\nIt is cursed.");
        for (const QLabel* label : banner.findChildren<QLabel*>()) {
            QCOMPARE(label->textFormat(), Qt::PlainText);
        }
    }

    void bannerGrowsWithItsText()
    {
        Banner banner;
        banner.setAnswer(Tone::Good, "Yes.");
        const int oneLine = banner.heightForWidth(300);
        banner.setAnswer(Tone::Good, QString("Yes. ").repeated(40));
        QVERIFY(banner.heightForWidth(300) > oneLine);
        QVERIFY(banner.heightForWidth(300) > banner.heightForWidth(900));
    }

    void workingOpensByKeyboard()
    {
        Working working;
        working.setLines({"1 + 1 = 2", "pray.c"});
        test::activate(working);
        QVERIFY(!working.isOpen());
        QTest::keyClick(test::child<QToolButton>(working), Qt::Key_Space);
        QVERIFY(test::child<QPlainTextEdit>(working)->isVisible());
        QCOMPARE(test::child<QPlainTextEdit>(working)->toPlainText(), "1 + 1 = 2\npray.c");
    }
};

YENDOR_TEST(InputWidgetsTest)

} // namespace yendor::ui

#include "inputwidgetstest.moc"
