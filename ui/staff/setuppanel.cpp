#include "ui/staff/setuppanel.h"
#include "ui_setuppanel.h"

#include "core/staff/restate.h"
#include "core/words/format.h"
#include "ui/staff/scope.h"

namespace yendor::ui::staffpage {

SetupPanel::SetupPanel(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::StaffSetupPanel>())
{
    using enum ActionType;
    m_ui->setupUi(this);
    m_ui->enchantment->setRange(-usualEnchantment, usualEnchantment);
    connect(m_ui->showDetails, &QPushButton::toggled, m_ui->details, &QWidget::setVisible);

    const auto follow = [this](auto* field, auto signal, auto set) {
        connect(field, signal, this, [=, this](int value) {
            emit edited(field->objectName(), [=](Timeline& timeline) { set(timeline, value); });
        });
    };
    const auto number = &QSpinBox::valueChanged;
    const auto choice = &QComboBox::currentIndexChanged;
    const auto flag = &QCheckBox::toggled;
    const auto atStart = [](int Start::* figure) {
        return [=](Timeline& timeline, int value) { timeline.start.*figure = value; };
    };
    const auto by = [](ActionType type) {
        return [=](Timeline& timeline, int value) { restate(timeline, {type, value}); };
    };
    const auto either = [](ActionType off, ActionType on) {
        return [=](Timeline& timeline, int value) { restate(timeline, {value == 0 ? off : on}); };
    };
    follow(m_ui->enchantment, &QSlider::valueChanged, by(Enchant));
    follow(m_ui->anyEnchantment, number, by(Enchant));
    follow(m_ui->role, choice, either(BeWizard, BeOtherRole));
    follow(m_ui->level, number, by(SetLevel));
    follow(m_ui->maxEnergy, number, by(SetMaxEnergy));
    follow(m_ui->hp, number, by(SetHp));
    follow(m_ui->intelligence, number, by(SetIntelligence));
    follow(m_ui->wisdom, number, by(SetWisdom));
    follow(m_ui->stressed, flag, either(BeUnstressed, BeStressed));
    follow(m_ui->eye, flag, either(DropEye, TakeEye));
    follow(m_ui->startTurn, number, atStart(&Start::turn));
    follow(m_ui->energy, number, atStart(&Start::energy));
    follow(m_ui->idle, number, atStart(&Start::idle));
    follow(m_ui->recharges, number, atStart(&Start::recharges));
    follow(m_ui->stored, number, [](Timeline& timeline, int value) {
        Range& stored = timeline.start.stored;
        stored = {value, stored.isExact() ? value : std::max<qint64>(value, stored.most)};
    });
    follow(m_ui->storedMost, number, [](Timeline& timeline, int value) { timeline.start.stored.most = value; });
    follow(m_ui->reading, choice,
           [](Timeline& timeline, int value) { timeline.reading = static_cast<Reading>(value); });
    follow(m_ui->regenerates, flag, [](Timeline& timeline, int value) { timeline.regenerates = value != 0; });
}

SetupPanel::~SetupPanel() = default;

void SetupPanel::display(const Timeline& timeline, const State& now)
{
    const Start& start = timeline.start;
    const Hero& hero = now.hero;
    m_ui->heroLine->setText(heroLine(now));
    m_ui->summary->setText(staffSummary(now.freshest()));
    m_ui->enchantmentLabel->setText(tr("Enchantment  %1").arg(format::signedNumber(now.enchantment)));
    m_ui->enchantment->setValue(now.enchantment);
    m_ui->role->setCurrentIndex(hero.wizard ? 0 : 1);
    m_ui->reading->setCurrentIndex(static_cast<int>(timeline.reading));
    m_ui->regenerates->setChecked(timeline.regenerates);
    m_ui->stressed->setChecked(hero.encumbrance == Encumbrance::Stressed);
    m_ui->eye->setChecked(hero.eye);

    // Typing 120 passes through 1, which must not cut down a starting energy that was given.
    const int leastMaximum = start.energy < timeline.hero.maxEnergy ? std::min(start.energy, hero.maxEnergy) : 0;
    const auto show = [](NumberBox* box, qint64 value, std::optional<std::pair<int, int>> range = {}) {
        if (range && *range != std::pair(box->minimum(), box->maximum())) {
            box->setRange(range->first, range->second);
        }
        if (value != box->value()) { // otherwise it would be laid out and painted again at every key
            box->setValue(static_cast<int>(value));
        }
    };
    show(m_ui->anyEnchantment, now.enchantment);
    show(m_ui->level, hero.level);
    show(m_ui->maxEnergy, hero.maxEnergy, {{leastMaximum, m_ui->maxEnergy->maximum()}});
    show(m_ui->hp, statedHp(timeline));
    show(m_ui->stored, start.stored.least);
    show(m_ui->storedMost, start.stored.most, {{m_ui->stored->value(), capacity}});
    show(m_ui->startTurn, start.turn);
    show(m_ui->energy, start.energy, {{0, timeline.hero.maxEnergy}});
    show(m_ui->idle, start.idle);
    show(m_ui->recharges, start.recharges);
    show(m_ui->intelligence, hero.intelligence);
    show(m_ui->wisdom, hero.wisdom);
}

} // namespace yendor::ui::staffpage
