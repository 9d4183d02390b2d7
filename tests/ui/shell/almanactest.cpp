#include "tests/support/dialogtesting.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/pastereader.h"
#include "ui/shell/workspace.h"
#include "ui/tools.h"

#include <QLabel>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>

namespace yendor::ui {

/// What must hold on every page of the real tools.
class AlmanacTest : public QObject
{
    Q_OBJECT

    /// The texts on show that answer to an Alt key, by key.
    static QMultiMap<QString, QString> mnemonicsIn(const MainWindow& window)
    {
        QStringList texts;
        for (const QAction* menu : window.menuBar()->actions()) {
            texts << menu->text();
        }
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            if (widget->isVisible() && (widget->inherits("QAbstractButton") || (label && label->buddy()))) {
                texts << widget->property("text").toString();
            }
        }
        QMultiMap<QString, QString> byKey;
        for (const QString& text : std::as_const(texts)) {
            byKey.insert(QKeySequence::mnemonic(text).toString(), text);
        }
        byKey.remove({});
        return byKey;
    }

private slots:
    void everyPageFitsASmallWindowAndHasItsOwnKeys_data()
    {
        QTest::addColumn<bool>("example");
        QTest::newRow("a new game") << false;
        QTest::newRow("the examples") << true;
    }

    void everyPageFitsASmallWindowAndHasItsOwnKeys()
    {
        QFETCH(const bool, example);
        const QTemporaryDir home;
        MainWindow window(almanacTools(), {home.filePath("settings.ini"), home.path()});
        window.resize(360, 640);
        test::activate(window);
        QStringList faults;
        for (const Tool& tool : window.workspace().tools()) {
            if (example && tool.fillExample) {
                window.document().edit("example", tool.fillExample);
            }
            for (const PageInfo& page : tool.pages) {
                QVERIFY(window.workspace().follow({page.id}));
                QCoreApplication::processEvents();
                if (const QSize least = window.minimumSizeHint(); least.width() > 360 || least.height() > 600) {
                    faults << QString("%1 needs %2×%3").arg(page.id).arg(least.width()).arg(least.height());
                }
                const auto* scroller = qobject_cast<QScrollArea*>(window.workspace().currentPage()->parent()->parent());
                if (!QTest::qWaitFor([=] { return scroller->horizontalScrollBar()->maximum() == 0; }, 500)) {
                    faults << page.id + " scrolls sideways";
                }
                const auto byKey = mnemonicsIn(window);
                for (const QString& key : byKey.uniqueKeys()) {
                    if (byKey.count(key) > 1) {
                        faults << page.id + " shares " + byKey.values(key).join(" with ");
                    }
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void onePasteReachesEachTool()
    {
        const QTemporaryDir home;
        MainWindow window(almanacTools(), {home.filePath("settings.ini"), home.path()});
        test::activate(window);
        test::child<PasteReader>(window)->readText("e - a cursed oval amulet\nf - a rothe corpse\n");
        QCOMPARE(window.document().game().amulets.amulets.size(), 1);
        QCOMPARE(window.document().game().piety.pack.itemCount(), 1);
        QCOMPARE(window.document().undoStack().count(), 1);
    }
};

YENDOR_TEST(AlmanacTest)

} // namespace yendor::ui

#include "almanactest.moc"
