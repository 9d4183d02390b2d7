#include "tests/support/dialogtesting.h"
#include "ui/tables/listeditor.h"
#include "ui/tables/tableview.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QHelpEvent>
#include <QMenu>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTextDocumentFragment>
#include <QToolTip>
#include <QVBoxLayout>

namespace yendor::ui {
namespace {

/// A list of names and values that a ListEditor edits.
struct EditedTable : QWidget {
    EditedTable()
    {
        auto* column = new QVBoxLayout(this);
        column->addWidget(&view);
        column->addWidget(&editor);
        new QAbstractItemModelTester(&view.table(), &view.table());
        view.table().setColumns({{"Name"}, {"Value", Qt::AlignRight}});
        editor.attach(&view);
        connect(&editor, &ListEditor::removeRequested, this, [this](const QList<int>& removed) {
            for (const int row : removed) {
                rows.removeAt(row);
            }
            view.table().setRows(rows);
        });
        view.table().setRows(rows);
        resize(400, 300);
        test::activate(*this);
        view.setFocus();
    }

    [[nodiscard]] QString names() const
    {
        QStringList shown;
        for (int row = 0; row < view.model()->rowCount(); ++row) {
            shown << test::cellText(&view, row);
        }
        return shown.join(u' ');
    }

    QList<TableModel::Row> rows{
        {{"rothe"}, Cell::number(900)}, {{"Ant"}, Cell::number(10'000)}, {{"jackal"}, Cell::number(-20)}};
    TableView view;
    ListEditor editor;
};

} // namespace

class TableTest : public QObject
{
    Q_OBJECT

private slots:
    void sortsByKeyAndKeepsTheSelection()
    {
        EditedTable table;
        table.view.setSortable(true);
        QCOMPARE(table.names(), "rothe Ant jackal");
        test::clickCell(&table.view, 0);

        const QHeaderView* header = table.view.horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(1) + 20, 5});
        QCOMPARE(table.names(), "jackal rothe Ant");
        QCOMPARE(table.view.currentRow(), 0);
        QCOMPARE(table.view.currentIndex().row(), 1);

        table.view.sortByColumn(0, Qt::AscendingOrder);
        QCOMPARE(table.names(), "Ant jackal rothe");
    }

    void staysConsistentThroughRandomChanges()
    {
        EditedTable table;
        QRandomGenerator random(6);
        for (int round = 0; round < 100; ++round) {
            const bool sorted = random.bounded(2) == 0;
            table.view.model()->sort(sorted ? 0 : -1, Qt::AscendingOrder);
            QList<int> values(random.bounded(6));
            std::ranges::generate(values, [&] { return random.bounded(50); });
            table.view.table().setRows(values.size(), [values](int row) { return QList{Cell::number(values[row])}; });
            if (sorted) {
                std::ranges::sort(values);
            }
            QCOMPARE(table.view.model()->rowCount(), values.size());
            for (int row = 0; row < values.size(); ++row) {
                QCOMPARE(test::cellText(&table.view, row).toInt(), values[row]);
            }
        }
    }

    void wordsOnlyTheRowsInView()
    {
        int worded = 0;
        TableView view;
        view.table().setColumns({{"Row"}});
        view.table().setRows(10'000, [&](int row) {
            ++worded;
            return QList{Cell::number(row)};
        });
        test::activate(view);
        QTest::keyClick(&view, Qt::Key_End);
        QCOMPARE(view.currentRow(), 9999);
        QVERIFY2(worded < 100, qPrintable(QString::number(worded)));
    }

    void aFittedTableIsAsTallAsItsRows()
    {
        EditedTable table;
        table.view.setFitted(true);
        table.view.table().setRows(table.rows + table.rows);
        QTRY_COMPARE(table.view.viewport()->height(), 6 * table.view.rowHeight(0));
    }

    void editsByKeyboard()
    {
        EditedTable table;
        const QSignalSpy edits(&table.editor, &ListEditor::editRequested);
        table.view.setCurrentRow(2);
        QTest::keyClick(&table.view, Qt::Key_Return);
        QTest::keyClick(&table.view, Qt::Key_F2);
        QCOMPARE(edits.size(), 2);
        QCOMPARE(edits[0][0], 2);

        QTest::keyClick(&table.view, Qt::Key_Up, Qt::ShiftModifier);
        QTest::keyClick(&table.view, Qt::Key_Delete);
        QCOMPARE(table.names(), "rothe");
        QCOMPARE(table.view.selectedRows(), QList{0});
    }

    void theButtonDeletesEverySelectedRow()
    {
        EditedTable table;
        table.view.selectAll();
        test::click(test::child(table, "removeRowsButton"));
        QCOMPARE(table.names(), "");
        QVERIFY(!test::child(table, "removeRowsButton")->isEnabled());
    }

    void copiesTheSelection()
    {
        EditedTable table;
        test::clickCell(&table.view, 1);
        QTest::keySequence(&table.view, QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(), "Ant\t10000\n");
    }

    void exportsFromTheContextMenu()
    {
        EditedTable table;
        const QTemporaryDir folder;
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {5, 5}, {5, 5});
        QApplication::sendEvent(&table.view, &menuKey);
        QTest::keyClick(test::child<QMenu>(table), Qt::Key_X);
        test::chooseFile(table, folder.filePath("out"));

        QFile file(folder.filePath("out.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), "\xEF\xBB\xBFName,Value\r\nrothe,900\r\nAnt,10000\r\njackal,-20\r\n");
    }

    void csv_data()
    {
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("field");
        QTest::newRow("a formula") << "=1+1" << "'=1+1";
        QTest::newRow("a formula after a space") << " =A1" << "' =A1";
        QTest::newRow("a plus") << "+2 blessed" << "'+2 blessed";
        QTest::newRow("a minus") << "-1+cmd" << "'-1+cmd";
        QTest::newRow("an at sign") << "@SUM(A1)" << "'@SUM(A1)";
        QTest::newRow("a negative number") << "-1,500" << "-1500";
        QTest::newRow("a signed number") << "+3" << "3";
        QTest::newRow("a percentage") << "66.2%" << "66.2%";
        QTest::newRow("a range") << "1,000 to 2,000" << "\"1,000 to 2,000\"";
        QTest::newRow("quotes") << "\"oLS" << R"("""oLS")";
        QTest::newRow("two lines") << "1\n=2" << "\"1\n=2\"";
    }

    void csv()
    {
        QFETCH(const QString, cell);
        QTEST(exporting::csv({{cell}}).chopped(2), "field");
    }

    void toolTipOfAnElidedCellIsItsPlainText()
    {
        const EditedTable table;
        const QString name = "<img src=x> & " + QString("a long name ").repeated(20).trimmed();
        table.view.table().setRows({{{name}}});
        QHelpEvent hover(QEvent::ToolTip, {10, 5}, table.view.viewport()->mapToGlobal(QPoint(10, 5)));
        QApplication::sendEvent(table.view.viewport(), &hover);
        QCOMPARE(QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText(), name);
        QCOMPARE(table.view.horizontalHeader()->length(), table.view.viewport()->width());
    }
};

YENDOR_TEST(TableTest)

} // namespace yendor::ui

#include "tabletest.moc"
