#pragma once

#include "ui/piety/scope.h"
#include "ui/widgets/flow.h"

#include <memory>

namespace Ui {
class PietyEventEditor;
}

namespace yendor::ui::pietypage {

/// A line of inputs that describes an event. A change of the hero's figures or place is for HeroForm.
class EventEditor : public Flow
{
    Q_OBJECT

public:
    explicit EventEditor(QWidget* parent = nullptr);
    ~EventEditor() override;

    /// Whose name the messages bear, and whose events are on offer.
    void setGame(God god, GameVersions versions);
    void setRow(const Row& row);
    /// The event, and its message if it is one; nothing while a name is missing. The row has no turn.
    [[nodiscard]] std::optional<Row> row() const;
    /// Says beside the field why there is no row().
    void explain();
    /// Gets ready for another event.
    void clear();

signals:
    void changed();
    /// By Enter.
    void submitted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// In the order of the form's list.
    enum class Kind { Offer, Pray, Message, Wait, Wish, KillPet, Helm, Gap, Incident };

    [[nodiscard]] std::optional<Offering> offering() const;
    [[nodiscard]] std::optional<Message> message() const;
    void setOffering(const Offering& offering);
    /// Fills the picker of messages, if that is still to do.
    void listMessages();
    void showDetails();

    std::unique_ptr<Ui::PietyEventEditor> m_ui;
    std::optional<God> m_god;
    GameVersions m_versions{GameVersion::FiqHack};
    QHash<QString, Message> m_messages;
};

} // namespace yendor::ui::pietypage
