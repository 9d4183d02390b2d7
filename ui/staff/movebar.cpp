#include "ui/staff/movebar.h"
#include "ui_movebar.h"

#include "core/staff/entry.h"
#include "core/staff/json.h"
#include "core/staff/spells.h"
#include "core/words/format.h"
#include "core/words/staff/actionadvice.h"
#include "ui/staff/scope.h"
#include "ui/widgets/tone.h"

#include <QMenu>
#include <QUndoStack>

namespace yendor::ui::staffpage {
namespace {

Action simulated(ActionType type, qint64 amount = 0)
{
    return {.type = type, .amount = static_cast<int>(amount), .simulated = true};
}

Action simulatedCast(const Spell& spell, bool amulet)
{
    return {.type = ActionType::Cast, .amount = spell.cost(), .spell = spell.name, .amulet = amulet, .simulated = true};
}

/// Keeps room for the longest text, so that the buttons beside it stay under the pointer.
void reserveWidth(QAbstractButton* button, const QString& longest)
{
    button->setText(longest);
    button->setMinimumWidth(button->sizeHint().width());
}

} // namespace

MoveBar::MoveBar(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::StaffMoveBar>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->apply);
    m_ui->apply->setIcon(toneIcon(Tone::Danger));
    reserveWidth(m_ui->apply, tr("Apply  -88 HP"));
    reserveWidth(m_ui->hit, tr("Hit  -8"));
    reserveWidth(m_ui->wait, tr("Wait 1,000"));

    const auto connectMove = [this](QAbstractButton* button, Qt::Key key, const std::function<Action()>& action) {
        addKey(button, key);
        connect(button, &QAbstractButton::clicked, this, [=, this] { emit actionChosen(action()); });
    };
    connectMove(m_ui->apply, Qt::Key_A, [] { return simulated(ActionType::Apply); });
    connectMove(m_ui->rest, Qt::Key_R, [] { return simulated(ActionType::Rest); });
    connectMove(m_ui->cast, Qt::Key_C, [this] { return m_cast; });
    connectMove(m_ui->hit, Qt::Key_H, [] { return simulated(ActionType::Hit); });
    connectMove(m_ui->wait, Qt::Key_W, [this] { return simulated(ActionType::Wait, m_waitTurns); });
    addKey(m_ui->more, Qt::Key_M);
    addKey(m_ui->undo, Qt::Key_U);
    addKey(m_ui->restart, Qt::Key_S);
    addAction(tr("Log an apply"), Qt::Key_L, this, [this] { emit entryRequested(ActionType::Apply); });
    connect(m_ui->restart, &QPushButton::clicked, this, &MoveBar::restartRequested);

    const auto addMenu = [this](QToolButton* button, void (MoveBar::*fill)(QMenu*)) {
        auto* menu = new QMenu(button);
        button->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [=, this] {
            qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
            menu->clear();
            (this->*fill)(menu);
        });
    };
    addMenu(m_ui->cast, &MoveBar::fillCastMenu);
    addMenu(m_ui->wait, &MoveBar::fillWaitMenu);
    addMenu(m_ui->more, &MoveBar::fillMoreMenu);
}

MoveBar::~MoveBar() = default;

void MoveBar::attach(QUndoStack* history)
{
    m_ui->undo->setEnabled(history->canUndo());
    connect(history, &QUndoStack::canUndoChanged, m_ui->undo, &QWidget::setEnabled);
    connect(m_ui->undo, &QPushButton::clicked, history, &QUndoStack::undo);
}

void MoveBar::display(const Timeline& timeline, const Verdict& now)
{
    m_now = now;
    if (timeline.spell != m_cast.spell) {
        reserveWidth(m_ui->cast, tr("Cast %1  -88").arg(timeline.spell));
    }
    m_cast = simulatedCast(*findSpell(timeline.spell), timeline.amulet);
    showMove(m_ui->apply, tr("Apply"), simulated(ActionType::Apply));
    showMove(m_ui->rest, tr("Rest until full"), simulated(ActionType::Rest));
    showMove(m_ui->cast, tr("Cast %1").arg(m_cast.spell), m_cast);
    showMove(m_ui->hit, tr("Hit"), simulated(ActionType::Hit));
    showMove(m_ui->wait, tr("Wait %1").arg(format::number(m_waitTurns)), simulated(ActionType::Wait, m_waitTurns));
    m_ui->cast->setEnabled(!now.state.isDead()); // its menu may hold a cheaper spell
    m_ui->more->setEnabled(!now.state.isDead());
    m_ui->restart->setEnabled(!timeline.actions.isEmpty());

    const bool harms = previewOf(now, simulated(ActionType::Apply)).mayHarm();
    m_ui->apply->setDefault(!harms);
    const QIcon warning = harms ? toneIcon(Tone::Danger) : QIcon();
    if (warning.isNull() != m_ui->apply->icon().isNull()) {
        m_ui->apply->setIcon(warning);
    }
}

/// A button's own shortcut would click it only after a pause.
void MoveBar::addKey(QAbstractButton* button, Qt::Key key)
{
    addAction(button->objectName(), key, button, &QAbstractButton::click);
}

void MoveBar::showMove(QAbstractButton* button, const QString& verb, const Action& action)
{
    const ActionVerdict preview = previewOf(m_now, action);
    const QString sentence = previewAdvice(preview).headline;
    button->setText(QString("%1  %2").arg(verb, buttonFigure(preview)).trimmed());
    button->setToolTip(tr("%1 Key: %2").arg(sentence, verb.left(1)));
    button->setAccessibleDescription(sentence);
    if (button != m_ui->cast) {
        button->setEnabled(preview.hasEffect());
    }
}

void MoveBar::fillCastMenu(QMenu* menu)
{
    QMenu* ofLevel = nullptr;
    int level = 0;
    for (const Spell& spell : spells()) {
        if (std::exchange(level, spell.level) != spell.level) {
            ofLevel = menu->addMenu(tr("Level &%1: %2 energy").arg(level).arg(spell.cost()));
        }
        ofLevel->addAction(spell.name, this, [this, spell] { emit actionChosen(simulatedCast(spell, m_cast.amulet)); });
    }
    menu->addSeparator();
    QAction* amulet = menu->addAction(tr("With the &Amulet of Yendor"), this, &MoveBar::amuletToggled);
    amulet->setCheckable(true);
    amulet->setChecked(m_cast.amulet);
}

void MoveBar::fillWaitMenu(QMenu* menu)
{
    for (const int turns : {1, 10, 100, 1000}) {
        menu->addAction(format::turns(turns), this, [this, turns] {
            m_waitTurns = turns;
            emit actionChosen(simulated(ActionType::Wait, turns));
        });
    }
    menu->addSeparator();
    const auto addWait = [&](const QString& text, qint64 turns) {
        menu->addAction(text, this, [this, turns] { emit actionChosen(simulated(ActionType::Wait, turns)); })
            ->setEnabled(turns > 0);
    };
    addWait(tr("Until the last &safe turn"), m_now.outlook.turnsLeft);
    addWait(tr("Until it &leaks"), m_now.outlook.turnsLeft + 1);
}

void MoveBar::fillMoreMenu(QMenu* menu)
{
    using enum ActionType;
    const State& now = m_now.state;
    const auto addVerb = [this](QMenu* to, const QString& text, ActionType type) {
        to->addAction(text, this, [this, type] {
            if (isUse(type) || amountsOf(type)) {
                emit entryRequested(type);
            } else {
                emit actionChosen(simulated(type));
            }
        });
    };
    addVerb(menu, tr("&Log an apply from my game…\tL"), Apply);
    addVerb(menu, tr("Log a &cast…"), Cast);
    addVerb(menu, tr("Log a &blow…"), Hit);
    menu->addSeparator();
    menu->addAction(tr("&Refill my energy"), this,
                    [this] { emit actionChosen(simulated(SetEnergy, m_now.state.hero.maxEnergy)); });
    addVerb(menu, now.wielded ? tr("Put it a&way") : tr("&Wield it"), now.wielded ? Unwield : Wield);
    addVerb(menu, tr("&Enchant it…"), Enchant);
    QMenu* hero = menu->addMenu(tr("From &now on"));
    for (const ActionType type : {SetEnergy, SetMaxEnergy, SetHp, SetLevel, SetIntelligence, SetWisdom, SetTurn}) {
        addVerb(hero, tr("%1…").arg(actionTitle(type)), type);
    }
    for (const ActionType type :
         {now.hero.eye ? DropEye : TakeEye, now.hero.encumbrance == Encumbrance::Stressed ? BeUnstressed : BeStressed,
          now.hero.wizard ? BeOtherRole : BeWizard}) {
        addVerb(hero, actionTitle(type), type);
    }
}

} // namespace yendor::ui::staffpage
