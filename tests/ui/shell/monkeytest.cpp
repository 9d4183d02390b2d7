#include "core/storage/gamejson.h"
#include "tests/support/filetesting.h"
#include "tests/support/pagetesting.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/workspace.h"
#include "ui/tools.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QDirIterator>
#include <QFileDialog>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QPushButton>
#include <QRandomGenerator>
#include <QThread>
#include <QThreadPool>

#if defined(__SANITIZE_ADDRESS__) && defined(__GLIBCXX__)
#if !defined(_GLIBCXX_ASSERTIONS) || (defined(QT_NO_DEBUG) && !defined(QT_FORCE_ASSERTS))
#error "The sanitizers miss a bad index that stays inside a list's memory: turn the assertions on"
#endif
#endif

namespace yendor::ui {
namespace {

Q_LOGGING_CATEGORY(monkeyLog, "monkey", QtInfoMsg)

} // namespace

/// Does at random what a player can do. It knows no widget by name.
class Monkey
{
public:
    Monkey(MainWindow& window, quint32 seed)
        : m_window(window), m_random(seed)
    {
        for (QDirIterator file(test::dataPath("pastes"), {"*.txt"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            m_pastes << file.next();
        }
        m_pastes.sort();
    }

    void step()
    {
        static const QList<std::pair<int, void (Monkey::*)()>> moves{
            {8, &Monkey::click},   {6, &Monkey::pressKey}, {5, &Monkey::type},      {3, &Monkey::undo},
            {1, &Monkey::paste},   {2, &Monkey::mnemonic}, {2, &Monkey::clickLate}, {2, &Monkey::turnSpinner},
            {1, &Monkey::command}, {1, &Monkey::openMenu}};
        int roll = m_random.bounded(31);
        for (const auto& [weight, move] : moves) {
            roll -= weight;
            if (roll < 0) {
                (this->*move)();
                break;
            }
        }
        settle();
        if (surface() != &m_window && oneIn(QApplication::activePopupWidget() ? 2 : 4)) {
            press(oneIn(2) ? Qt::Key_Return : Qt::Key_Escape);
            settle();
        }
    }

    void resize() { m_window.resize(any(QList<QSize>{{1280, 800}, {900, 600}, {640, 800}, {360, 640}})); }

    void closeDialogs()
    {
        for (int left = 10; left > 0 && surface() != &m_window; --left) {
            surface()->close();
            settle();
        }
    }

    /// What takes the input: a menu, a dialog or the window.
    [[nodiscard]] QWidget* surface() const
    {
        QWidget* top = QApplication::activePopupWidget();
        top = top ? top : QApplication::activeModalWidget();
        return top ? top : &m_window;
    }

private:
    [[nodiscard]] bool oneIn(int count) { return m_random.bounded(count) == 0; }

    template <typename Value>
    [[nodiscard]] Value any(const QList<Value>& values)
    {
        return values.value(m_random.bounded(std::max<qsizetype>(1, values.size())));
    }

    /// Null if there is none. Mostly one on the page, or the monkey would do little but leave it.
    template <typename Widget>
    [[nodiscard]] Widget* anyShown()
    {
        QWidget* page = m_window.workspace().currentPage();
        auto widgets = (surface() == &m_window && page && !oneIn(8) ? page : surface())->findChildren<Widget*>();
        widgets.removeIf([this](const QWidget* widget) {
            const bool takesInput = widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton");
            return !widget->isVisible() || !widget->isEnabled() || !takesInput || widget->window() != surface();
        });
        Widget* chosen = any(widgets);
        qCDebug(monkeyLog) << "  at" << chosen;
        return chosen;
    }

    void settle()
    {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        // A file dialog would let it write anywhere.
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (auto* dialog = qobject_cast<QFileDialog*>(window); dialog && dialog->isVisible()) {
                dialog->reject();
            }
        }
        m_window.show(); // it may have chosen Quit
        if (!QApplication::activePopupWidget() && !surface()->isActiveWindow()) {
            surface()->activateWindow();
            QCoreApplication::processEvents();
        }
    }

    void press(QKeyCombination keys) const
    {
        qCDebug(monkeyLog) << "press" << QKeySequence(keys).toString();
        const bool printed = keys.key() < Qt::Key_Escape && !keys.keyboardModifiers();
        const QString text = printed ? QString(QChar(static_cast<int>(keys.key()))).toLower() : QString();
        // Not keyClick(), which goes on using a window that its first event has closed.
        const QPointer window = qobject_cast<QFileDialog*>(surface()) ? nullptr : surface()->windowHandle();
        for (const bool down : {true, false}) {
            if (window) {
                QTest::simulateEvent(window, down, keys.key(), keys.keyboardModifiers(), text, false);
            }
        }
    }

    void click()
    {
        auto* target = anyShown<QWidget>();
        target = target ? target : surface();
        const int height = target->inherits("QAbstractItemView") && !oneIn(3) ? 120 : target->height(); // on a row
        const QPoint inside(m_random.bounded(std::max(1, target->width())),
                            m_random.bounded(std::max(1, std::min(height, target->height()))));
        const QPoint point = target->mapTo(surface(), inside);
        qCDebug(monkeyLog) << "click" << point;
        if (!surface()->rect().contains(point) || qobject_cast<QFileDialog*>(surface())) {
            return;
        }
        if (surface() == &m_window && oneIn(5)) {
            QTest::mouseDClick(m_window.windowHandle(), Qt::LeftButton, {}, point);
        } else {
            const QPointer window = surface()->windowHandle();
            QTest::mousePress(window, Qt::LeftButton, oneIn(8) ? Qt::ShiftModifier : Qt::NoModifier, point);
            QTest::mouseRelease(window ? window.data() : m_window.windowHandle(), Qt::LeftButton, {},
                                window ? point : QPoint());
        }
    }

    void pressKey()
    {
        static const QList<QKeyCombination> keys{Qt::Key_Tab,          Qt::Key_Return,         Qt::Key_Space,
                                                 Qt::Key_Escape,       Qt::Key_Delete,         Qt::Key_Backspace,
                                                 Qt::Key_Up,           Qt::Key_Down,           Qt::Key_Down,
                                                 Qt::Key_Left,         Qt::Key_Right,          Qt::Key_Home,
                                                 Qt::Key_End,          Qt::Key_PageDown,       Qt::Key_F2,
                                                 Qt::ALT | Qt::Key_Up, Qt::ALT | Qt::Key_Down, Qt::SHIFT | Qt::Key_Up,
                                                 Qt::CTRL | Qt::Key_A, Qt::CTRL | Qt::Key_C};
        if (QWidget* target = oneIn(2) ? anyShown<QWidget>() : nullptr) {
            target->setFocus(Qt::TabFocusReason);
        }
        press(any(keys));
    }

    void type()
    {
        static const QStringList words{"jackal", "lembas", "gold", "900 g", "uni", "strang",
                                       "pray",   "e",      "0",    "1",     "7",   "-3",
                                       "30",     "250",    "9000", "12,5",  "<b>", "2000000000"};
        if (QWidget* field = oneIn(2) ? anyShown<QWidget>() : anyShown<QLineEdit>()) {
            field->setFocus();
            press(Qt::CTRL | Qt::Key_A);
        }
        for (const QChar letter : any(words)) {
            press(static_cast<Qt::Key>(letter.toUpper().unicode()));
        }
        if (!oneIn(4)) {
            press(Qt::Key_Return);
        }
    }

    void undo()
    {
        const bool forward = oneIn(3);
        if (surface() == &m_window) {
            press(forward ? Qt::CTRL | Qt::SHIFT | Qt::Key_Z : Qt::CTRL | Qt::Key_Z);
        } else if (forward) { // no key gets past a dialog, but the game can change under one
            m_window.document().undoStack().redo();
        } else {
            m_window.document().undoStack().undo();
        }
    }

    void paste()
    {
        const QString file = any(m_pastes);
        const QStringList lines = QString::fromUtf8(readFile(file)).split(u'\n');
        const qsizetype from = oneIn(2) ? 0 : m_random.bounded(lines.size());
        qCDebug(monkeyLog) << "copy" << file << "from line" << from;
        QApplication::clipboard()->setText(lines.mid(from, oneIn(4) ? 1 : 100).join(u'\n'));
        press(Qt::CTRL | Qt::Key_V);
        settle();
        if (oneIn(2)) {
            press(Qt::Key_Return);
        }
    }

    void mnemonic()
    {
        const auto* button = anyShown<QAbstractButton>();
        press(button && !button->shortcut().isEmpty()
                  ? button->shortcut()[0]
                  : Qt::ALT | static_cast<Qt::Key>(Qt::Key_A + m_random.bounded(26)));
    }

    /// What a mnemonic does when an undo beats its 100 ms: the click comes whatever has become of the button.
    void clickLate()
    {
        const QPointer button = anyShown<QPushButton>();
        undo();
        QThreadPool::globalInstance()->waitForDone(20);
        settle();
        if (button) {
            qCDebug(monkeyLog) << "late click";
            emit button->clicked();
        }
    }

    /// Likewise an arrow that is held down.
    void turnSpinner()
    {
        const QPointer spinner = anyShown<QAbstractSpinBox>();
        if (oneIn(3)) {
            undo();
        }
        if (spinner) {
            spinner->stepBy(any(QList{-10, -1, 1, 1, 10}));
        }
    }

    void command()
    {
        auto actions = m_window.findChildren<QAction*>();
        actions.removeIf([](const QAction* action) { return !action->isVisible() || action->text().isEmpty(); });
        if (QAction* action = surface() == &m_window ? any(actions) : nullptr) {
            qCDebug(monkeyLog) << "choose" << action->text();
            action->trigger();
        }
    }

    void openMenu()
    {
        if (auto* target = anyShown<QWidget>()) {
            const QPoint middle = target->rect().center();
            QContextMenuEvent event(QContextMenuEvent::Keyboard, middle, target->mapToGlobal(middle));
            QCoreApplication::sendEvent(target, &event);
        }
    }

    MainWindow& m_window;
    QRandomGenerator m_random;
    QStringList m_pastes;
};

/// See "The monkey" in docs/building.md.
class MonkeyTest : public QObject
{
    Q_OBJECT

public slots:
    void ignoreLink(const QUrl&) {}

private slots:
    void initTestCase()
    {
        for (const char* scheme : {"http", "https", "file", "mailto"}) {
            QDesktopServices::setUrlHandler(scheme, this, "ignoreLink");
        }
    }

    void cleanupTestCase()
    {
        for (const char* scheme : {"http", "https", "file", "mailto"}) {
            QDesktopServices::unsetUrlHandler(scheme);
        }
    }

    void play_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("YENDOR_MONKEY_SEEDS")); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    /// Odd seeds start from a new game, and even ones from the examples.
    void play()
    {
        constexpr int stepsOnAPage = 15;
        QFETCH(const int, seed);
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        const QTemporaryDir home;
        MainWindow window(almanacTools(), {home.filePath("settings.ini"), home.filePath("autosaves")});
        test::activate(window);
        Monkey monkey(window, static_cast<quint32>(seed));

        QTimer unblocker; // for a dialog or a menu that waits in a loop of its own
        connect(&unblocker, &QTimer::timeout, &window, [&] {
            if (QThread::currentThread()->loopLevel() > 0 && monkey.surface() != &window) {
                monkey.surface()->close();
            }
        });
        unblocker.start(50);

        const QSignalSpy changes(&window.document(), &GameDocument::changed);
        qsizetype loads = 0;
        for (const Tool& tool : window.workspace().tools()) {
            for (const PageInfo& page : tool.pages) {
                qCDebug(monkeyLog) << "page" << page.id;
                if (seed % 2 == 0 && tool.fillExample && window.document().edit("example", tool.fillExample)) {
                    ++loads;
                }
                monkey.resize();
                for (int step = 0; step < stepsOnAPage; ++step) {
                    if (step % 5 == 0 && window.workspace().currentPageId() != page.id) {
                        monkey.closeDialogs();
                        window.workspace().follow({page.id});
                    }
                    monkey.step();
                }
                monkey.closeDialogs();
                const QByteArray saved = gameText(window.document().game());
                QCOMPARE(test::refusalOf([&] { QCOMPARE(gameText(readGame(parseGameText(saved))), saved); }), "");
            }
        }
        QVERIFY2(changes.size() > loads, "The monkey never reached the game");
    }
};

YENDOR_TEST(MonkeyTest)

} // namespace yendor::ui

#include "monkeytest.moc"
