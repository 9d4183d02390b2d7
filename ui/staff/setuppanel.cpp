#include "ui/staff/setuppanel.h"
#include "ui_setuppanel.h"

#include <QScrollBar>

namespace yendor::ui::staffpage {

SetupPanel::SetupPanel(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::StaffSetupPanel>())
{
    m_ui->setupUi(this);
    m_ui->role->addItems(keysOf<piety::Role>());
    // A box that can take two billion need not be wide enough to show it.
    for (NumberBox* box : findChildren<NumberBox*>()) {
        box->setMinimumWidth(m_ui->encumbrance->sizeHint().width());
    }
    setFixedWidth(m_ui->contents->minimumSizeHint().width() + m_ui->scroller->verticalScrollBar()->sizeHint().width());

    using staff::Timeline;
    const auto follow = [this](auto* field, auto signal, const QString& what, void (*set)(Timeline&, int),
                               Status (*news)(int) = nullptr) {
        connect(field, signal, this, [=, this](int value) {
            emit edited(what, [=](Timeline& timeline) { set(timeline, value); }, news ? news(value) : Status());
        });
    };
    const auto number = &QSpinBox::valueChanged;
    const auto choice = &QComboBox::currentIndexChanged;
    const auto flag = &QCheckBox::toggled;

    follow(m_ui->enchantment, number, tr("the enchantment"), [](Timeline& t, int n) { t.start.enchantment = n; });
    follow(m_ui->stored, number, tr("the stored energy"), [](Timeline& t, int n) {
        t.start.stored = {n, t.start.stored.isExact() ? n : std::max<qint64>(n, t.start.stored.most)};
    });
    follow(m_ui->storedMost, number, tr("the most stored"), [](Timeline& t, int n) { t.start.stored.most = n; });
    follow(m_ui->recharges, number, tr("the full recharges"), [](Timeline& t, int n) { t.start.recharges = n; });
    follow(m_ui->idle, number, tr("the idle turns"), [](Timeline& t, int n) { t.start.idle = n; });
    follow(m_ui->reading, choice, tr("the recharge penalty"),
           [](Timeline& t, int n) { t.reading = static_cast<staff::Reading>(n); });
    follow(
        m_ui->energy, number, tr("the energy"),
        [](Timeline& t, int n) {
            t.start.energy = n;
            t.hero.maxEnergy = std::max(n, t.hero.maxEnergy);
        },
        [](int n) { return Status{.energy = n}; });
    follow(
        m_ui->maxEnergy, number, tr("the maximum energy"), [](Timeline& t, int n) { t.hero.maxEnergy = n; },
        [](int n) { return Status{.maxEnergy = n}; });
    follow(
        m_ui->hp, number, tr("the hit points"), [](Timeline& t, int n) { t.start.hp = n; },
        [](int n) { return Status{.hp = n}; });
    follow(
        m_ui->turn, number, tr("the turn"), [](Timeline& t, int n) { t.start.turn = n; },
        [](int n) { return Status{.turn = n}; });
    follow(
        m_ui->role, choice, tr("the role"),
        [](Timeline& t, int n) { t.hero.wizard = static_cast<piety::Role>(n) == piety::Role::Wizard; },
        [](int n) { return Status{.role = static_cast<piety::Role>(n)}; });
    follow(
        m_ui->level, number, tr("the level"), [](Timeline& t, int n) { t.hero.level = n; },
        [](int n) { return Status{.level = n}; });
    follow(
        m_ui->intelligence, number, tr("Intelligence"), [](Timeline& t, int n) { t.hero.intelligence = n; },
        [](int n) { return Status{.intelligence = n}; });
    follow(
        m_ui->wisdom, number, tr("Wisdom"), [](Timeline& t, int n) { t.hero.wisdom = n; },
        [](int n) { return Status{.wisdom = n}; });
    follow(
        m_ui->encumbrance, choice, tr("the encumbrance"),
        [](Timeline& t, int n) { t.hero.encumbrance = static_cast<staff::Encumbrance>(n); },
        [](int n) { return Status{.encumbrance = static_cast<staff::Encumbrance>(n)}; });
    follow(m_ui->eye, flag, tr("the Eye"), [](Timeline& t, int on) { t.hero.eye = on != 0; });
    follow(m_ui->regenerates, flag, tr("regeneration"), [](Timeline& t, int on) { t.regenerates = on != 0; });
}

SetupPanel::~SetupPanel() = default;

void SetupPanel::setFromEmpty(bool fromEmpty)
{
    for (QWidget* field : {m_ui->stored, m_ui->storedMost, m_ui->idle}) {
        m_ui->staffForm->setRowVisible(field, !fromEmpty);
    }
    for (QWidget* field : std::initializer_list<QWidget*>{m_ui->hp, m_ui->turn, m_ui->regenerates}) {
        m_ui->heroForm->setRowVisible(field, !fromEmpty);
    }
}

void SetupPanel::setTimeline(const staff::Timeline& timeline, std::optional<piety::Role> role)
{
    const staff::Start& start = timeline.start;
    const staff::Hero& hero = timeline.hero;
    m_ui->enchantment->setValue(start.enchantment);
    m_ui->stored->setValue(static_cast<int>(start.stored.least));
    m_ui->storedMost->setMinimum(static_cast<int>(start.stored.least));
    m_ui->storedMost->setValue(static_cast<int>(start.stored.most));
    m_ui->recharges->setValue(start.recharges);
    m_ui->idle->setValue(start.idle);
    m_ui->reading->setCurrentIndex(static_cast<int>(timeline.reading));
    m_ui->energy->setValue(start.energy);
    m_ui->maxEnergy->setMinimum(start.energy);
    m_ui->maxEnergy->setValue(hero.maxEnergy);
    m_ui->hp->setValue(start.hp);
    m_ui->turn->setValue(start.turn);
    const int otherRole = role && role != piety::Role::Wizard ? static_cast<int>(*role) : -1;
    m_ui->role->setCurrentIndex(hero.wizard ? static_cast<int>(piety::Role::Wizard) : otherRole);
    m_ui->level->setValue(hero.level);
    m_ui->intelligence->setValue(hero.intelligence);
    m_ui->wisdom->setValue(hero.wisdom);
    m_ui->encumbrance->setCurrentIndex(static_cast<int>(hero.encumbrance));
    m_ui->eye->setChecked(hero.eye);
    m_ui->regenerates->setChecked(timeline.regenerates);
}

} // namespace yendor::ui::staffpage
