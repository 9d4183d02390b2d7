#include "core/read/terminal/filter.h"

#include <QString>

#include <algorithm>
#include <utility>
#include <vector>

namespace yendor::read {
namespace {

constexpr char escape = '\x1b';
constexpr std::size_t longestSequence = 128;
constexpr std::size_t longestTitle = 4096;
constexpr qsizetype mostParameters = 15;
constexpr int largestParameter = 999;

const std::string& fromCp437(uchar byte)
{
    constexpr QStringView upperHalf = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»"
                                      u"░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                      u"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";
    static const auto inUtf8 = [upperHalf] {
        std::vector<std::string> all;
        std::ranges::transform(upperHalf, std::back_inserter(all),
                               [](QChar each) { return QString(each).toStdString(); });
        return all;
    }();
    return inUtf8.at(byte - 0x80U);
}

std::size_t utf8Length(uchar lead)
{
    return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

bool movesCursorOrShifts(uchar control)
{
    return control >= '\b' && control <= 0x0f;
}

/// Leaves out the private modes that leave the text alone.
void addPrivateModes(std::string_view parameters, char command, std::string& out)
{
    using namespace Qt::StringLiterals;
    for (const QLatin1StringView mode : QLatin1StringView(QByteArrayView(parameters)).tokenize(u';')) {
        if (mode == "7"_L1 || mode == "25"_L1) {
            out.append("\x1b[?").append(mode.begin(), mode.end()) += command;
        } else if (mode == "47"_L1 || mode == "1047"_L1 || mode == "1049"_L1) {
            out.append("\x1b[?1049") += command;
        }
    }
}

/// Whether they are few enough, small enough and nothing but numbers.
bool areModest(std::string_view parameters)
{
    qsizetype count = 1;
    int value = 0;
    for (const char byte : parameters) {
        if (byte == ';') {
            ++count;
            value = 0;
        } else if (value = value * 10 + (byte - '0'); byte < '0' || byte > '9' || value > largestParameter) {
            return false;
        }
    }
    return count <= mostParameters;
}

} // namespace

void Filter::feed(QByteArrayView bytes, std::string& out)
{
    for (std::string_view left(bytes.data(), static_cast<std::size_t>(bytes.size())); !left.empty();) {
        const std::size_t whole = m_state == State::Text && m_partial.empty() ? takeWhole(left, out) : 0;
        if (whole == 0 && left.front() != 0) {
            take(static_cast<uchar>(left.front()), out);
        }
        left.remove_prefix(std::max<std::size_t>(whole, 1));
    }
}

std::size_t Filter::takeWhole(std::string_view bytes, std::string& out)
{
    const auto runOf = [bytes](std::size_t from, char first, char last) {
        while (from < bytes.size() && bytes[from] >= first && bytes[from] <= last) {
            ++from;
        }
        return from;
    };
    if (const std::size_t text = runOf(0, ' ', '~'); text > 0) {
        out.append(bytes, 0, text);
        m_lastCharacter.clear();
        m_lastCharacter += bytes[text - 1];
        return text;
    }
    if (const auto lead = static_cast<uchar>(bytes.front()); lead >= 0xc2) {
        const std::size_t length = utf8Length(lead);
        return !m_cp437 && length <= bytes.size() && passCharacter(bytes.substr(0, length), out) ? length : 0;
    }
    const std::size_t command = bytes.starts_with("\x1b[") ? runOf(2, ' ', '?') : bytes.size();
    if (command >= std::min(bytes.size(), longestSequence) || bytes[command] < '@' || bytes[command] > '~') {
        return 0;
    }
    passSequence(bytes.substr(2, command - 2), bytes[command], out);
    return command + 1;
}

void Filter::take(uchar byte, std::string& out)
{
    if (m_state == State::Text && byte < 0x80 && !m_partial.empty()) {
        switchToCp437(out);
    }
    if (byte == escape || byte == 0x18 || byte == 0x1a) { // CAN and SUB call a sequence off
        m_state = byte == escape ? State::Escape : State::Text;
        m_partial.clear();
    } else if (m_state >= State::TitleStart) {
        takeTitle(byte);
    } else if (byte < ' ' || byte == 0x7f) {
        if (movesCursorOrShifts(byte)) {
            out += static_cast<char>(byte);
        }
    } else if (m_state == State::Escape) {
        takeEscape(byte, out);
    } else if (m_state == State::Sequence && byte < '@') {
        m_partial.append(m_partial.size() < longestSequence ? 1 : 0, static_cast<char>(byte));
    } else if (m_state == State::Sequence) {
        passSequence(m_partial, static_cast<char>(byte), out);
        m_state = State::Text;
        m_partial.clear();
    } else if (byte < 0x80) {
        print(std::string(1, static_cast<char>(byte)), out);
    } else {
        takeHighByte(byte, out);
    }
}

void Filter::takeHighByte(uchar byte, std::string& out)
{
    if (m_cp437) {
        print(fromCp437(byte), out);
        return;
    }
    m_partial += static_cast<char>(byte);
    const auto lead = static_cast<uchar>(m_partial.front());
    const bool fits = m_partial.size() == 1 ? lead >= 0xc2 && lead <= 0xf4 : byte < 0xc0;
    if (!fits) {
        switchToCp437(out);
    } else if (m_partial.size() == utf8Length(lead)) {
        if (!passCharacter(m_partial, out)) {
            switchToCp437(out);
        }
        m_partial.clear();
    }
}

bool Filter::passCharacter(std::string_view bytes, std::string& out)
{
    if (!QByteArrayView(bytes).isValidUtf8()) {
        return false;
    }
    char32_t character = static_cast<uchar>(bytes.front()) & (0x7fU >> bytes.size());
    for (const char next : bytes.substr(1)) {
        character = character << 6U | (static_cast<uchar>(next) & 0x3fU);
    }
    if (!QChar::isMark(character) && QChar::isPrint(character)) {
        print(bytes, out);
    }
    return true;
}

void Filter::takeEscape(uchar byte, std::string& out)
{
    const auto last = static_cast<char>(byte);
    if (byte < '0') {
        m_partial = last;
        return;
    }
    m_state = State::Text;
    if (m_partial == "%") {
        m_cp437 = last == '@';
    } else if (m_partial == "(" || m_partial == ")") {
        out += escape + m_partial + (last == '0' ? '0' : 'B');
    } else if (!m_partial.empty()) {
        // No other sequence of this form matters to the text.
    } else if (last == '[') {
        m_state = State::Sequence;
    } else if (last == ']') {
        m_state = State::TitleStart;
    } else if (QByteArrayView("PX^_k").contains(last)) {
        m_state = State::Title;
    } else if (QByteArrayView("78DEMc").contains(last)) {
        out += {escape, last};
    }
    m_partial.clear();
}

/// The Linux console's palette codes start as a title does, but have no terminator.
void Filter::takeTitle(uchar byte)
{
    constexpr std::size_t paletteSize = 8;
    m_partial += static_cast<char>(byte);
    if (m_state == State::TitleStart) {
        m_state = byte == 'R' ? State::Text : byte == 'P' ? State::Palette : State::Title;
    }
    if (m_state == State::Text || byte == '\a'
        || m_partial.size() == (m_state == State::Palette ? paletteSize : longestTitle)) {
        m_state = State::Text;
        m_partial.clear();
    }
}

void Filter::passSequence(std::string_view parameters, char command, std::string& out)
{
    if (parameters.starts_with('?') && (command == 'h' || command == 'l')) {
        addPrivateModes(parameters.substr(1), command, out);
    } else if (!areModest(parameters)) {
        return;
    } else if (command == 'b') {
        for (int left = std::max(1, QByteArrayView(parameters).toInt()); left > 0; --left) {
            out += m_lastCharacter;
        }
    } else if ((command == 's' || command == 'u') && parameters.empty()) {
        out += {escape, command == 's' ? '7' : '8'};
    } else if (std::string_view("mH@ABCDEFGIJKLMPSTXZ`adefr").find(command) != std::string_view::npos
               || ((command == 'h' || command == 'l') && parameters == "4")) {
        ((out += escape) += '[').append(parameters) += command;
    }
}

/// For good, because a wall and a corner can also be good UTF-8.
void Filter::switchToCp437(std::string& out)
{
    m_cp437 = true;
    for (const char byte : std::exchange(m_partial, {})) {
        print(fromCp437(static_cast<uchar>(byte)), out);
    }
}

void Filter::print(std::string_view character, std::string& out)
{
    m_lastCharacter = character;
    if (character.size() > 1) {
        m_lastCharacter += '\0'; // it ends libvterm's run of UTF-8, which would otherwise take in DEC line letters
    }
    out += m_lastCharacter;
}

} // namespace yendor::read
