#include "core/read/terminal/filter.h"

#include <QString>

#include <algorithm>
#include <utility>
#include <vector>

namespace yendor::read {
namespace {

constexpr char escape = '\x1b';
constexpr std::size_t longestSequence = 4096;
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

/// Where the run of bytes within a range ends.
std::size_t endOfRun(std::string_view bytes, std::size_t from, char first, char last)
{
    while (from < bytes.size() && bytes[from] >= first && bytes[from] <= last) {
        ++from;
    }
    return from;
}

/// The Linux console's palette codes start as a title does, but have no terminator.
std::size_t titleLength(std::string_view bytes)
{
    constexpr std::size_t paletteLength = 10;
    if (bytes.starts_with("\x1b]R")) {
        return 3;
    }
    if (bytes.starts_with("\x1b]P")) {
        return bytes.size() < paletteLength ? 0 : paletteLength;
    }
    const std::size_t end = bytes.find_first_of("\a\x18\x1a\x1b", 2);
    return end == std::string_view::npos ? 0 : end;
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
    std::string_view left = m_waiting.append(bytes.data(), static_cast<std::size_t>(bytes.size()));
    while (!left.empty()) {
        const std::size_t length = take(left.substr(0, longestSequence), out);
        if (length == 0 && left.size() < longestSequence) {
            break;
        }
        left.remove_prefix(length == 0 ? longestSequence : length);
    }
    m_waiting.erase(0, m_waiting.size() - left.size());
}

std::size_t Filter::take(std::string_view bytes, std::string& out)
{
    if (bytes.front() == escape) {
        return bytes.starts_with("\x1b[") ? takeSequence(bytes, out) : takeEscape(bytes, out);
    }
    if (const std::size_t text = endOfRun(bytes, 0, ' ', '~'); text > 0) {
        if (m_lastCharacter.size() > 1) {
            out += '\0'; // it ends libvterm's run of UTF-8, which would otherwise take in DEC line letters
        }
        out.append(bytes, 0, text);
        m_lastCharacter.clear();
        m_lastCharacter += bytes[text - 1];
        return text;
    }
    if (static_cast<uchar>(bytes.front()) >= 0x80) {
        return takeCharacter(bytes, out);
    }
    if (bytes.front() >= '\b' && bytes.front() <= '\x0f') { // these move the cursor, or shift the character set
        out += bytes.front();
    }
    return 1;
}

std::size_t Filter::takeCharacter(std::string_view bytes, std::string& out)
{
    const auto lead = static_cast<uchar>(bytes.front());
    const std::size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    const std::string_view utf8 = bytes.substr(0, length);
    if (!m_cp437 && utf8 == m_lastCharacter) { // as along a wall or a floor
        out += m_lastCharacter;
        return length;
    }
    char32_t character = lead & (0x7fU >> length);
    for (const char next : utf8.substr(1)) {
        m_cp437 = m_cp437 || (static_cast<uchar>(next) & 0xc0U) != 0x80;
        character = character << 6U | (static_cast<uchar>(next) & 0x3fU);
    }
    m_cp437 = m_cp437 || lead < 0xc2 || lead > 0xf4 || (utf8.size() == length && !QByteArrayView(utf8).isValidUtf8());
    if (!m_cp437 && utf8.size() < length) {
        return 0;
    }
    if (m_cp437 || (!QChar::isMark(character) && QChar::isPrint(character))) {
        m_lastCharacter = m_cp437 ? fromCp437(lead) : utf8;
        out += m_lastCharacter;
    }
    return m_cp437 ? 1 : length;
}

std::size_t Filter::takeEscape(std::string_view bytes, std::string& out)
{
    const std::size_t end = endOfRun(bytes, 1, ' ', '/');
    if (end == bytes.size()) {
        return 0;
    }
    const char last = bytes[end];
    const std::string_view middle = bytes.substr(1, end - 1);
    if (last < '0' || last > '~') {
        return end; // it has been called off
    }
    if (middle.empty() && std::string_view("]PX^_k").find(last) != std::string_view::npos) {
        return titleLength(bytes);
    }
    if (middle == "%") {
        m_cp437 = last == '@';
    } else if (middle == "(" || middle == ")") {
        out += {escape, middle.front(), last == '0' ? '0' : 'B'};
    } else if (middle.empty() && std::string_view("78DEMc").find(last) != std::string_view::npos) {
        out += {escape, last};
    }
    return end + 1;
}

std::size_t Filter::takeSequence(std::string_view bytes, std::string& out) const
{
    const std::size_t end = endOfRun(bytes, 2, ' ', '?');
    if (end == bytes.size()) {
        return 0;
    }
    const char command = bytes[end];
    const std::string_view parameters = bytes.substr(2, end - 2);
    const bool setsMode = command == 'h' || command == 'l';
    if (setsMode && parameters.starts_with('?')) {
        addPrivateModes(parameters.substr(1), command, out);
    } else if (!areModest(parameters)) {
        // It is dropped.
    } else if (command == 'b') {
        for (int left = std::max(1, QByteArrayView(parameters).toInt()); left > 0; --left) {
            out += m_lastCharacter;
        }
    } else if ((command == 's' || command == 'u') && parameters.empty()) {
        out += {escape, command == 's' ? '7' : '8'};
    } else if (command == 'H' || command == 'm'
               || std::string_view("@ABCDEFGIJKLMPSTXZ`adefr").find(command) != std::string_view::npos
               || (setsMode && parameters == "4")) {
        out.append(bytes, 0, end + 1);
    }
    return command < '@' || command > '~' ? end : end + 1;
}

} // namespace yendor::read
